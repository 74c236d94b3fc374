type EventMap = HTMLElementEventMap & DocumentEventMap & WindowEventMap;

/** Adds listeners, and returns a function that removes them. */
export function listen(
  target: EventTarget,
  handlers: { [Type in keyof EventMap]?: (event: EventMap[Type]) => void },
  options?: AddEventListenerOptions,
): () => void {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, options);
  return () => entries.forEach(([type, handler]) => target.removeEventListener(type, handler, options));
}

/** Joins clean-up functions into one. */
export const all =
  (...stops: ((() => void) | false | undefined)[]) =>
  (): void =>
    stops.forEach((stop) => stop && stop());

/** What has the focus in the document or shadow root that holds an element. */
export const focusedNear = (element: Element): Element | null =>
  (element.getRootNode() as Document).activeElement;

export const hasFocusWithin = (element: Element): boolean => element.contains(focusedNear(element));

/** Like `outer.contains(inner)`, but it also looks into shadow roots. A window encloses nothing. */
export const encloses = (outer: EventTarget, inner: Node | undefined): boolean =>
  !!inner && ((outer as Node).contains?.(inner) || encloses(outer, (inner.getRootNode() as ShadowRoot).host));

/** Where an event began. Outside a shadow root, its `target` is only the host. */
export const originOf = (event: Event): HTMLElement => event.composedPath()[0] as HTMLElement;

/** Keeps an event from the browser, and from the listeners further on. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
