import type { Runtime } from '../runtime/interface';
import { hasEnded } from '../runtime/state';
import { all, listen } from '../page/events';
import { obey } from './intent';
import { intentOf } from './keys';

/** Whether a key belongs to the element that has the focus, inside the game, and not to the game. */
function isTaken(target: Element, key: string): boolean {
  if (target.matches('[data-part=board]')) return false;
  return !target.matches('button,a') || key === ' ' || key === 'Enter';
}

/** Hears keys while the focus is in the game, and with `globalKeys` while it is nowhere in particular. */
export function attachKeyboard(root: HTMLElement, runtime: Runtime): () => void {
  const { store } = runtime;
  const page = root.ownerDocument;

  function onKey(event: KeyboardEvent): void {
    const { status, people } = store.getState();
    const { keys, startOn } = runtime.options;
    const { key } = event;
    if (!key || event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
    if (key === 'Tab') return runtime.interrupt();

    const startsGame = startOn === 'key' && key.length === 1 && (status === 'ready' || hasEnded(status));
    const [intent, person] = intentOf(event, keys, people, status === 'playing') ?? [startsGame && 'other'];
    // With no game to leave, Esc is the page's, which may have a dialog to close.
    if (!intent || status === 'error' || (intent === 'back' && status === 'ready')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) obey(runtime, intent, person);
  }

  return all(
    listen(root, { keydown: (event) => isTaken(event.target as Element, event.key) || onKey(event) }),
    listen(page, {
      keydown(event) {
        const target = event.target as HTMLElement;
        const isNowhere = target === page.body || (target.contains(root) && !target.isContentEditable);
        if (runtime.options.globalKeys && isNowhere && store.getState().visible) onKey(event);
      },
    }),
  );
}
