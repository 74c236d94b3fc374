/** The window that shows an element, which is not the global one in a portal to an iframe. */
export const windowOf = (element: Element): typeof window => element.ownerDocument.defaultView ?? window;
