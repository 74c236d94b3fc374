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
  (...stops: (() => void)[]) =>
  (): void =>
    stops.forEach((stop) => stop());

/** What has the focus in the document or shadow root that holds an element. */
export const focusedNear = (element: Element): Element | null =>
  (element.getRootNode() as Document).activeElement;

export const hasFocusWithin = (element: Element): boolean => element.contains(focusedNear(element));
