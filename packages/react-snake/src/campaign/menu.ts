// What keys and a gamepad do on a campaign's screens, where the game itself would only start or quit.
import { isDirection, showsFreshResult } from '../input/intent';
import { focusedNear } from '../page/events';
import type { Runtime } from '../runtime/interface';
import type { Intent } from '../runtime/options';
import { hasEnded } from '../runtime/state';
import { exitsOf, showsMap } from './exits';
import { obeyOnMap } from './map/walk';
import type { Campaign } from './useCampaign';

/** With two switches, the left one goes round the buttons and the right one presses. */
function obeyOnCard(root: HTMLElement, intent: Intent): void {
  const all = [...root.querySelectorAll<HTMLElement>('[data-part=screen] :is(button,a[href])')];
  // A prize has buttons above the main one.
  const main = all.find((button) => button.matches('.sk-choices > *'));
  const from = all.indexOf(focusedNear(root) as HTMLElement);
  if (intent === 'start' || intent === 'turnRight') return (all[from] ?? main)?.click();
  const backwards = main && getComputedStyle(main).direction === 'rtl' ? 'right' : 'left';
  const step = intent === backwards || intent === 'up' ? -1 : 1;
  const next = all[intent === 'turnLeft' ? (from + 1) % all.length : from + step];
  // The first press lands on the main button, so that a late turn chooses nothing else.
  (from < 0 ? main : next)?.focus({ focusVisible: true });
}

/** Says whether the campaign has dealt with an intent. */
export function obeyMenu(campaign: Campaign, root: HTMLElement, intent: Intent, runtime: Runtime): boolean {
  const state = runtime.store.getState();
  const { status } = state;
  const { toMap, retry } = exitsOf(campaign, runtime);
  const isSwitch = intent === 'turnLeft' || intent === 'turnRight';
  const steers = intent === 'start' || isDirection(intent);

  if (status === 'error') return false;
  if (showsMap(campaign, state)) {
    obeyOnMap(root, intent);
    return intent !== 'back';
  }
  // A cleared stage has no wrong move to take back.
  if (intent === 'undo') return status === 'won';
  if (intent === 'again' && status !== 'ready') retry();
  else if (status === 'playing' || showsFreshResult(runtime)) return false;
  else if (intent === 'back' && toMap) toMap();
  else if (intent === 'back' && hasEnded(status)) runtime.actions.quit();
  else if (isSwitch || (steers && status !== 'ready')) obeyOnCard(root, intent);
  else return false;
  return true;
}
