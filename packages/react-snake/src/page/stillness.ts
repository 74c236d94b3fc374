import { boardOf } from './attention';
import { all, listen } from './events';
import { windowOf } from './window';

/** Scrolls as little as shows the whole game. Of a root that is too big for that, the board matters most. */
function reveal(root: HTMLElement): void {
  for (const element of [root, boardOf(root)]) {
    // The jsdom of a host's tests cannot scroll.
    element?.scrollIntoView?.({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }
}

/** Brings the game into view, and keeps fingers from moving the page, until the returned function is called. */
export function holdPageStill(root: HTMLElement): () => void {
  function touchmove(event: TouchEvent): void {
    const draggedField = (event.target as Element).closest('input,textarea');
    // A scroll that is already under way cannot be cancelled, and trying logs an error.
    if (event.cancelable && !draggedField) event.preventDefault();
  }

  reveal(root);
  return all(
    listen(root.ownerDocument, { touchmove }, { passive: false }),
    listen(windowOf(root), { resize: () => reveal(root) }),
  );
}
