import { boardOf } from './attention';
import { listen, originOf } from './events';
import { windowOf } from './window';

type Point = [x: number, y: number];

/** Scrolls as little as shows the whole game. Of a root that is too big for that, the board matters most. */
function reveal(root: HTMLElement): void {
  for (const element of [root, boardOf(root)]) {
    // The jsdom of a host's tests cannot scroll.
    element?.scrollIntoView?.({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }
}

/** Whether a drag moves the slider or the text that it began on. Any other drag on a control would scroll the page. */
function movesField(field: HTMLElement, [x, y]: Point, to: Touch): boolean {
  const isSideways = Math.abs(to.clientX - x) > Math.abs(to.clientY - y);
  if (isSideways) return field.matches('[type=range],:read-write');
  return field.matches(':read-write') && field.scrollHeight > field.clientHeight;
}

/** Brings the game into view, and keeps fingers from moving the page, until the returned function is called. */
export function holdPageStill(root: HTMLElement): () => void {
  let landing: Point | undefined;

  function touchmove(event: TouchEvent): void {
    const isForField = landing && movesField(originOf(event), landing, event.touches[0]!);
    // A scroll that is already under way cannot be cancelled, and trying logs an error.
    if (event.cancelable && !isForField) event.preventDefault();
  }

  reveal(root);
  return listen(
    windowOf(root),
    {
      // Two fingers would zoom, wherever they are.
      touchstart: ({ touches }) =>
        (landing = touches[1] ? undefined : [touches[0]!.clientX, touches[0]!.clientY]),
      touchmove,
      resize: () => reveal(root),
    },
    { capture: true, passive: false },
  );
}
