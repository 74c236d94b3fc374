import type { Controller } from '../controller/controller';
import { all, hasFocusWithin, listen, windowOf } from './events';
import { watchVisibility } from './visibility';

export const boardOf = (root: Element | null): HTMLElement | null | undefined =>
  root?.querySelector<HTMLElement>('[data-part=board]');

/** Pauses a player's game when the player looks away, and keeps the focus from getting lost. */
export function attachAttention(root: HTMLElement, controller: Controller): () => void {
  const { store, session, interrupt } = controller;
  const focusBoard = (): void => boardOf(root)?.focus({ preventScroll: true });
  // The game may have been running when an `<Activity>` hid it.
  if (!hasFocusWithin(root) && !session.options.globalKeys) interrupt();

  return all(
    watchVisibility(boardOf(root) ?? root, (visible) => {
      controller.update({ visible });
      if (!visible) interrupt();
    }),
    listen(windowOf(root), { blur: interrupt, storage: controller.refreshBest }),
    listen(root, {
      focusout({ relatedTarget }) {
        const leaves = relatedTarget ? !root.contains(relatedTarget as Node) : !session.options.globalKeys;
        if (leaves) interrupt();
      },
      // A click on the game's own chrome leaves the keys with the board, so that Space still pauses.
      mousedown(event) {
        if (!(event.target as Element).matches('[class^=sk-]:not(.sk-error)')) return;
        event.preventDefault();
        focusBoard();
      },
    }),
    // The button that has the focus may be about to go, along with its screen.
    store.subscribe(({ status }, before) => {
      if (status !== before.status && status !== 'paused' && hasFocusWithin(root)) focusBoard();
    }),
  );
}
