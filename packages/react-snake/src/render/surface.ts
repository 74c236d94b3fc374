/** The colours that colors.css puts on the canvas, in its order. The other seats follow `body`. */
export const NAMES = ['field', 'wall', 'food', 'danger', 'prize', 'fog', 'body'];

export const readColors = (canvas: HTMLCanvasElement): string[] =>
  getComputedStyle(canvas).textShadow.match(/\w+\(.*?\)/g) ?? [];

/** Calls back when the canvas needs painting afresh: for a new size, density, colour or context. */
export function watchSurface(canvas: HTMLCanvasElement, changed: () => void): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  const observer = new ResizeObserver(changed);
  const watchDensity = (): void =>
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        watchDensity();
        changed();
      },
      { signal, once: true },
    );

  watchDensity();
  try {
    // Only this box changes with CSS zoom. Safari does not know it.
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(canvas);
  }
  canvas.addEventListener('contextrestored', changed, { signal });
  for (const phase of ['run', 'start', 'cancel', 'end']) {
    canvas.addEventListener(
      `transition${phase}`,
      (event) => {
        event.stopPropagation();
        if (phase === 'end') changed();
      },
      { signal },
    );
  }
  return () => {
    observer.disconnect();
    listeners.abort();
  };
}
