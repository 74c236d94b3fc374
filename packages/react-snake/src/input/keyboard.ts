import type { Runtime } from '../runtime/interface';
import { hasEnded } from '../runtime/state';
import { all, focusedNear, hasFocusWithin, listen } from '../page/events';
import { windowOf } from '../page/window';
import { obey } from './intent';
import { meaningOf } from './keys';

/** Whether a key belongs to the element that has the focus, inside the game, and not to the game. */
function isTaken(focused: Element, key: string): boolean {
  if (focused.matches('[data-part=board]')) return false;
  return !focused.matches('button,a') || key === ' ' || key === 'Enter';
}

/** Hears keys while the focus is in the game, and with `globalKeys` while it is nowhere in particular. */
export function attachKeyboard(root: HTMLElement, runtime: Runtime): () => void {
  const { store } = runtime;
  const page = root.ownerDocument;

  function onKey(event: KeyboardEvent): void {
    const state = store.getState();
    const { status } = state;
    const { keys, startOn } = runtime.options;
    const { key } = event;
    if (!key || event.ctrlKey || event.altKey || event.metaKey) return;
    if (key === 'Tab') return runtime.interrupt();

    const anyKeyStarts = startOn === 'key' && key.length === 1 && (status === 'ready' || hasEnded(status));
    const meaning = meaningOf(event, keys, state) ?? (anyKeyStarts ? { intent: 'other' } : undefined);
    // With no game to leave, Esc is the page's, which may have a dialog to close.
    if (!meaning || status === 'error' || (meaning.intent === 'back' && status === 'ready')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) obey(runtime, meaning.intent, meaning.person);
  }

  function onKeyInside(event: KeyboardEvent): void {
    if (!event.defaultPrevented && !isTaken(event.target as Element, event.key)) onKey(event);
  }

  function isGlobalKey(event: KeyboardEvent): boolean {
    if (!runtime.options.globalKeys || !store.getState().visible || event.defaultPrevented) return false;
    const target = event.target as HTMLElement;
    // A page may dispatch a key on its window, which is no node.
    return target === page.body || (target.contains?.(root) && !target.isContentEditable);
  }

  /** A dialog may listen for Esc anywhere on the way down, so the game has to hear it at the very top. */
  function onEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    if (hasFocusWithin(root) ? !isTaken(focusedNear(root)!, event.key) : isGlobalKey(event)) onKey(event);
  }

  return all(
    listen(windowOf(root), { keydown: onEscape }, { capture: true }),
    listen(root, { keydown: onKeyInside }),
    listen(page, { keydown: (event) => isGlobalKey(event) && onKey(event) }),
  );
}
