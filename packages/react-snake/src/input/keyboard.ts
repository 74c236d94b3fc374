import type { Runtime } from '../runtime/interface';
import { all, encloses, focusedNear, hasFocusWithin, listen, originOf, swallow } from '../page/events';
import { windowOf } from '../page/window';
import { hearsGlobalKeys, obey, SIDES } from './intent';
import { isSwitchKey, type KeyMeaning, meaningOf } from './keys';

/** Hears keys while the focus is in the game, and with `globalKeys` while it is nowhere in particular. */
export function attachKeyboard(root: HTMLElement, runtime: Runtime): () => void {
  const page = root.ownerDocument;
  /** The keys that the game has used and that are still down. Their repeats and their release are the game's too. */
  const held = new Map<string, KeyMeaning>();
  /** For each person, the relative turn that is made when its key comes up. */
  const poised: (KeyMeaning | undefined)[] = [];
  const idOf = ({ code, key }: KeyboardEvent): string => code || key;

  /** Turn-based play needs a third move from the two relative keys: holding one, or pressing both, goes straight on. */
  function poise(meaning: KeyMeaning, repeat: boolean): void {
    const { person } = meaning;
    const goesAhead = poised[person];
    poised[person] = goesAhead || repeat ? undefined : meaning;
    if (goesAhead) obey(runtime, 'ahead', person);
  }

  function onKey(event: KeyboardEvent): void {
    const { status, turnBased } = runtime.store.getState();
    const { key, repeat } = event;
    if (!key || event.ctrlKey || event.altKey || event.metaKey || status === 'error') return;
    if (key === 'Tab') return runtime.interrupt();
    const meaning = meaningOf(event, runtime);
    if (!meaning) return;

    const { intent, person } = meaning;
    if (SIDES[intent] && turnBased && status === 'playing') poise(meaning, repeat);
    else if (!repeat && !obey(runtime, intent, person)) return;
    if (!repeat) held.set(idOf(event), meaning);
    swallow(event);
  }

  function onRelease(event: KeyboardEvent): void {
    const meaning = held.get(idOf(event));
    if (!meaning) return;
    held.delete(idOf(event));
    swallow(event);
    if (poised[meaning.person] !== meaning) return;
    poised[meaning.person] = undefined;
    if (runtime.store.getState().status === 'playing') obey(runtime, meaning.intent, meaning.person);
  }

  /** Whether a key belongs to the element that has the focus, inside the game, and not to the game. */
  function isTaken(focused: Element, event: KeyboardEvent): boolean {
    if (focused.matches('[data-part=board]')) return false;
    if (!focused.matches('button,a')) return true;
    // Switches often send these two keys, and a menu has its own use for switches.
    const isSwitch = runtime.options.menu && isSwitchKey(event, runtime);
    return (event.key === ' ' || event.key === 'Enter') && !isSwitch;
  }

  function isGlobalKey(event: KeyboardEvent): boolean {
    const origin = originOf(event);
    const isNowhere = origin === page.body || (encloses(origin, root) && !origin.isContentEditable);
    return hearsGlobalKeys(runtime) && isNowhere && !event.defaultPrevented;
  }

  function onKeyAtTop(event: KeyboardEvent): void {
    // Its last release may have gone to another window.
    if (!event.repeat) held.delete(idOf(event));
    // A dialog may listen for Esc anywhere on the way down, so the game has to hear it first.
    if (event.key !== 'Escape') return;
    if (hasFocusWithin(root) ? !isTaken(focusedNear(root)!, event) : isGlobalKey(event)) onKey(event);
  }

  return all(
    listen(
      windowOf(root),
      {
        keydown: onKeyAtTop,
        keypress: (event) => held.has(idOf(event)) && swallow(event),
        keyup: onRelease,
      },
      { capture: true },
    ),
    listen(root, {
      keydown: (event) => event.defaultPrevented || isTaken(event.target as Element, event) || onKey(event),
      // A key that comes up elsewhere makes no move.
      focusout: () => (poised.length = 0),
    }),
    listen(page, { keydown: (event) => isGlobalKey(event) && onKey(event) }),
  );
}
