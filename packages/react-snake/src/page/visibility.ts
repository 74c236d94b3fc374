import { all, listen } from './events';
import { windowOf } from './window';

/** Reports whether any of an element can be seen: its tab is in front and it is not scrolled out of view. */
export function watchVisibility(element: Element, onChange: (visible: boolean) => void): () => void {
  const page = element.ownerDocument;
  let inView = true;
  const report = (): void => onChange(inView && page.visibilityState !== 'hidden');
  // The jsdom of a host's tests has no observers.
  const Observer = windowOf(element).IntersectionObserver as typeof IntersectionObserver | undefined;
  const observer =
    Observer &&
    new Observer((entries) => {
      inView = entries.at(-1)!.isIntersecting;
      report();
    });
  observer?.observe(element);
  report();
  return all(listen(page, { visibilitychange: report }), () => observer?.disconnect());
}

/** Calls back each time that an element comes out of `display: none`, as it does when its dialog opens. */
export function whenShown(element: HTMLElement, onShown: () => void): () => void {
  let isShown = element.offsetWidth > 0;
  const Observer = windowOf(element).ResizeObserver as typeof ResizeObserver | undefined;
  const observer =
    Observer &&
    new Observer(() => {
      const wasShown = isShown;
      isShown = element.offsetWidth > 0;
      if (isShown && !wasShown) onShown();
    });
  observer?.observe(element);
  return () => observer?.disconnect();
}
