import type { Runtime } from '../runtime/interface';
import { isDecoration } from '../runtime/options';
import { all, encloses, hasFocusWithin, listen } from './events';
import { windowOf } from './window';
import { watchVisibility, whenShown } from './visibility';

export const boardOf = (root: Element | null): HTMLElement | null | undefined =>
  root?.querySelector<HTMLElement>('[data-part=board]');

/** Whether the pointer is on the game itself: not on the host's content, nor on an error or a prize to be copied. */
const isOwn = ({ target }: Event): boolean =>
  (target as Element).matches(
    ':is([class^=sk-],[data-part][class*=" sk-"]):not(.sk-error,.sk-error *,.sk-ticket *)',
  );

/** Pauses a player's game when the player looks away, and keeps the focus from getting lost. */
export function attachAttention(root: HTMLElement, runtime: Runtime): () => void {
  const { store, interrupt } = runtime;
  const focusBoard = (focusVisible?: boolean): void =>
    boardOf(root)?.focus({ preventScroll: true, focusVisible });
  const takesClick = (event: Event): boolean =>
    isOwn(event) && !isDecoration(runtime.options, store.getState());
  // Safari gives a clicked button no focus, and no browser gives it to plain text: it falls to an ancestor or to
  // nothing. The player has not looked away, so the game goes on, and takes the keys back before the click.
  let pressesHostContent = false;
  let focusFell = false;
  function endPress(): void {
    if (focusFell) focusBoard(false);
    pressesHostContent = focusFell = false;
  }

  // The game may have been running when an `<Activity>` hid it.
  if (!hasFocusWithin(root) && !runtime.options.globalKeys) interrupt();

  return all(
    watchVisibility(boardOf(root) ?? root, runtime.setVisible),
    // A board that was hidden on mounting could not take the focus then.
    runtime.options.autoFocus && whenShown(root, focusBoard),
    listen(windowOf(root), { blur: interrupt }),
    listen(
      windowOf(root),
      { pointerdown: endPress, mouseup: endPress, pointercancel: endPress },
      { capture: true },
    ),
    listen(root, {
      pointerdown: (event) => (pressesHostContent = !isOwn(event)),
      focusout({ relatedTarget }) {
        const next = relatedTarget as Node | null;
        if (root.contains(next)) return;
        const isNowhere = !next || encloses(next, root);
        if (pressesHostContent && isNowhere) focusFell = true;
        else if (!isNowhere || !runtime.options.globalKeys) interrupt();
      },
      // A click on the game's own chrome leaves the keys with the board, so that Space still pauses.
      mousedown(event) {
        if (!takesClick(event)) return;
        event.preventDefault();
        focusBoard(false);
      },
      // An enclosing link or label would act on the click too.
      click: (event) => takesClick(event) && event.preventDefault(),
    }),
    // The button that has the focus may be about to go, along with its screen.
    store.subscribe(({ status }, before) => {
      if (status === before.status || status === 'paused' || !hasFocusWithin(root)) return;
      // A host's field beside the screens stays, and someone may be typing in it.
      if (!root.querySelector(':read-write:focus:not(.sk-card *)')) focusBoard();
    }),
  );
}
