import { all, listen } from '../../page/events';
import { windowOf } from '../../page/window';
import { max, min, round } from '../math';

/** iOS draws nothing on a larger canvas. */
const MAX_SIDE = 4096;
/** A browser that leaves a hairline as thin as it is told to must not get a huge canvas. */
const MAX_DENSITY = 6;

/**
 * The screen's pixels to one of CSS. Safari leaves its page zoom out of `devicePixelRatio`, but every browser
 * widens a hairline to one pixel of the screen, and tells how wide that is.
 */
const densityAt = (canvas: HTMLCanvasElement): number =>
  max(devicePixelRatio, min(1 / parseFloat(getComputedStyle(canvas).columnRuleWidth) || 0, MAX_DENSITY));

/** Gives a canvas one pixel for each of the screen's, which clears it. Returns its pixels to one of CSS. */
export function fitCanvas(canvas: HTMLCanvasElement, board: { width: number; height: number }): number {
  const box = canvas.getBoundingClientRect();
  const density = densityAt(canvas);
  // An ancestor may be scaling up from nothing, and nothing tells when it has done.
  const across = max(box.width * devicePixelRatio, canvas.clientWidth * density);
  const down = max(box.height * devicePixelRatio, canvas.clientHeight * density);
  const shrink = min(1, MAX_SIDE / max(across, down));
  // A cell keeps a pixel of its own, however small the board is shown.
  canvas.width = max(board.width, round(across * shrink));
  canvas.height = max(board.height, round(down * shrink));
  return canvas.width / (canvas.clientWidth || 1);
}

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

  let lastDensity: number | undefined;
  /** A zoom of the page resizes the window, though the canvas may keep its size in CSS. */
  function checkZoom(): void {
    const before = lastDensity;
    lastDensity = densityAt(canvas);
    if (lastDensity !== before) changed();
  }

  canvas.style.columnRule = '0.01px solid';
  // Texts are drawn once, so they would keep the font that stood in for a web font. jsdom has no `fonts`.
  const fonts = canvas.ownerDocument.fonts as FontFaceSet | undefined;
  fonts?.addEventListener('loadingdone', changed);
  watchDensity();
  try {
    // Only this box changes with CSS zoom. Safari does not know it.
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(canvas);
  }
  return all(
    listen(windowOf(canvas), { resize: checkZoom }),
    listen(canvas, { contextrestored: changed, transitionend: changed }),
    listen(canvas, {
      transitionrun: keepFromHost,
      transitionstart: keepFromHost,
      transitioncancel: keepFromHost,
      transitionend: keepFromHost,
    }),
    () => {
      observer.disconnect();
      fonts?.removeEventListener('loadingdone', changed);
      density.onchange = null;
    },
  );
}
