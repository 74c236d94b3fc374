// What keys and a gamepad do on a campaign's screens, where the game itself would only start or quit.
import type { Direction } from '@snakekit/core';
import { useEffect } from 'react';
import { useView } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { type Intent, isDirection, LOCK_AFTER_END_MS, menus } from '../input/intent';
import { focusedNear, listen } from '../page/events';
import { windowOf } from '../page/window';
import { hasEnded } from '../runtime/state';
import { useEnclosingCampaign } from './context';
import { obeyOnMap } from './map/walk';
import type { Stage } from './model/stage';

/** Ways to leave the game that is on the board. A campaign of one stage has no map. */
export function useExits(): { toMap: (() => void) | undefined; toStage(stage: Stage): void } {
  const { actions } = useView().runtime;
  const { props, goTo, goToMap } = useEnclosingCampaign();

  function toMap(): void {
    actions.quit();
    goToMap();
  }

  function toStage(stage: Stage): void {
    actions.quit();
    goTo(stage);
  }

  return { toMap: props.stages.length > 1 ? toMap : undefined, toStage };
}

const buttonsOf = (root: HTMLElement): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>('[data-part=screen] :is(button,a[href])'),
];

/** The first press lands on the main button, so that a late turn chooses nothing else. */
function moveFocus(root: HTMLElement, direction: Direction): void {
  const buttons = buttonsOf(root);
  const from = buttons.indexOf(focusedNear(root) as HTMLElement);
  const step = direction === 'right' || direction === 'down' ? 1 : -1;
  buttons[from < 0 ? 0 : from + step]?.focus({ focusVisible: true });
}

function pressButton(root: HTMLElement): void {
  const buttons = buttonsOf(root);
  (buttons.find((button) => button === focusedNear(root)) ?? buttons[0])?.click();
}

function hasKeys(root: HTMLElement, globalKeys: boolean): boolean {
  const focused = focusedNear(root);
  if (root.contains(focused)) return !focused!.matches('input,textarea,select');
  return globalKeys && !!focused?.contains(root);
}

export function useMenu(showsMap: boolean): void {
  const { runtime, root } = useView();
  const { toMap } = useExits();

  function obeyFirst(intent: Intent): boolean {
    const { status } = runtime.store.getState();
    const isBetweenMoves = status === 'paused' || hasEnded(status);
    if (showsMap) obeyOnMap(root.current!, intent);
    else if (intent === 'again' && (status === 'playing' || isBetweenMoves)) runtime.actions.restart();
    else if (status === 'playing' || status === 'error') return false;
    else if (hasEnded(status) && runtime.timeSinceEnd() < LOCK_AFTER_END_MS) return false;
    else if (intent === 'back' && toMap) toMap();
    else if (isBetweenMoves && isDirection(intent)) moveFocus(root.current!, intent);
    else if (isBetweenMoves && intent === 'start') pressButton(root.current!);
    else return false;
    return true;
  }

  /** On a start screen the game leaves Esc to the page. It is heard at the top, before a dialog would close. */
  function onEscape(event: KeyboardEvent): void {
    const isOnIntro = !showsMap && runtime.store.getState().status === 'ready';
    if (event.key !== 'Escape' || event.defaultPrevented || !isOnIntro || !toMap) return;
    if (!hasKeys(root.current!, !!runtime.options.globalKeys)) return;
    event.preventDefault();
    event.stopPropagation();
    toMap();
  }

  useBeforePaint(() => {
    menus.set(runtime, obeyFirst);
    return () => void menus.delete(runtime);
  });
  // The root's element is not there before the root's own effects.
  useEffect(() => listen(windowOf(root.current!), { keydown: onEscape }, { capture: true }));
}
