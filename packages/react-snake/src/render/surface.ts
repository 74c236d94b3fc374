import { all, listen } from '../page/events';

const keepFromHost = (event: Event): void => event.stopPropagation();

/** Calls back when the canvas needs painting afresh: for a new size, density, colour or context. */
export function watchSurface(canvas: HTMLCanvasElement, changed: () => void): () => void {
  const observer = new ResizeObserver(changed);
  let density: MediaQueryList;
  function watchDensity(): void {
    if (density) density.onchange = null;
    density = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    density.onchange = all(watchDensity, changed);
  }

  watchDensity();
  try {
    // Only this box changes with CSS zoom. Safari does not know it.
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(canvas);
  }
  return all(
    listen(canvas, { contextrestored: changed, transitionend: changed }),
    listen(canvas, {
      transitionrun: keepFromHost,
      transitionstart: keepFromHost,
      transitioncancel: keepFromHost,
      transitionend: keepFromHost,
    }),
    () => {
      observer.disconnect();
      density.onchange = null;
    },
  );
}
