import { isObject } from '@snakekit/core/checks';
import { listen } from '../../page/events';
import { isSameJson } from '../../runtime/merge';
import type { PlayerData } from '../../runtime/records';
import { browserStorage } from '../../storage/storage';
import { MOST_STARS } from '../model/outcome';
import type { Clearance, Progress } from './progress';

export const NO_PROGRESS: Progress = { cleared: [] };

type Change = (progress: Progress) => Progress;
type CampaignData = PlayerData & { campaign?: Progress };

export interface ProgressStore {
  read(): Progress;
  /** Starts from what is stored at this moment, which another tab may have changed. */
  update(change: Change): void;
  subscribe(listener: () => void): () => void;
}

function isClearance(entry: Partial<Clearance> | null): boolean {
  const { id, stars = 0, baggage } = entry ?? {};
  const hasStars = Number.isInteger(stars) && stars >= 1 && stars <= MOST_STARS;
  const lives = baggage?.lives ?? 1;
  const hasBaggage = Number.isFinite(baggage?.score) && Number.isInteger(lives) && lives >= 1;
  return typeof id === 'string' && hasStars && hasBaggage;
}

/** Gives nothing for data that this version did not write, which is then left as it is. */
function progressIn(data: CampaignData | undefined): Progress | undefined {
  if (!data) return undefined;
  const { campaign = NO_PROGRESS } = data;
  const isOurs = isObject(campaign) && Array.isArray(campaign.cleared) && campaign.cleared.every(isClearance);
  return isOurs ? campaign : undefined;
}

/** Keeps progress under a key of `localStorage`. Without a key, or where storage fails, it lasts in memory. */
export function createProgressStore(key: string | undefined): ProgressStore {
  const listeners = new Set<() => void>();
  let progress: Progress | undefined;
  /** Changes that storage has not taken. They are made again on top of whatever another tab writes. */
  let unsaved: Change[] = [];

  const withUnsaved = (stored: Progress): Progress => unsaved.reduce((sum, change) => change(sum), stored);
  const load = (): Progress | undefined => (key ? progressIn(browserStorage.read(key)) : undefined);
  const read = (): Progress => (progress ??= load() ?? NO_PROGRESS);

  function show(next: Progress): void {
    if (isSameJson(next, progress)) return;
    progress = next;
    for (const listener of listeners) listener();
  }

  function followStorage(): void {
    const stored = load();
    if (stored) show(withUnsaved(stored));
  }

  return {
    read,
    update(change) {
      const stored = load();
      if (!stored) return show(change(read()));
      unsaved.push(change);
      const campaign = withUnsaved(stored);
      if (browserStorage.write(key!, (data) => Object.assign(data, { campaign }))) unsaved = [];
      show(campaign);
    },
    subscribe(listener) {
      listeners.add(listener);
      // Another tab may have written while an `<Activity>` hid this one's campaign.
      followStorage();
      const stop = listen(window, { storage: (event) => (event.key ?? key) === key && followStorage() });
      return () => {
        listeners.delete(listener);
        stop();
      };
    },
  };
}
