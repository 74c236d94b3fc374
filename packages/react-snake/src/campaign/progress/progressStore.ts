import { isObject } from '@snakekit/core/checks';
import { findBadOption } from '../../runtime/checkOptions';
import { dropStoredGame } from '../../runtime/saves/shelf';
import { createStore, type Store } from '../../storage/store';
import { MOST_STARS } from '../model/outcome';
import type { Clearance, Progress } from './progress';

/** A plain game may share the key, and its fields are kept. */
export interface CampaignData {
  best: unknown;
  campaign: Progress;
}

export type ProgressStore = Store<CampaignData>;

export const NO_PROGRESS: Progress = { cleared: [] };

/** Where the game keeps the unfinished attempts and the sound switch. */
export const gameKeyOf = (storageKey: string | undefined): string | undefined =>
  storageKey && `${storageKey}:game`;

function isClearance(entry: Partial<Clearance> | null): boolean {
  const { id, stars = 0, baggage } = entry ?? {};
  const hasStars = Number.isInteger(stars) && stars >= 1 && stars <= MOST_STARS;
  const lives = baggage?.lives ?? 1;
  const hasBaggage = Number.isFinite(baggage?.score) && Number.isInteger(lives) && lives >= 1;
  return typeof id === 'string' && hasStars && hasBaggage;
}

function readProgress(stored: unknown, noteDamage: () => void): Progress {
  const found = (isObject(stored) ? stored : {}) as Partial<Progress>;
  const cleared = Array.isArray(found.cleared) ? found.cleared.filter(isClearance) : [];
  const hasBadPrize = !!findBadOption({ prize: found.prize });
  if (cleared.length !== found.cleared?.length || hasBadPrize) noteDamage();
  return { ...found, cleared, ...(hasBadPrize && { prize: undefined }) };
}

export const createProgressStore = (key: string | undefined): ProgressStore =>
  createStore(key, ({ campaign = NO_PROGRESS, ...others }, noteDamage) => ({
    best: {},
    ...others,
    campaign: readProgress(campaign, noteDamage),
  }));

/** The longest goes first, so that the fewest do. */
function withoutOneReplay(progress: Progress): Progress | undefined {
  const sizeOf = ({ best }: Clearance): number => best?.replay?.length ?? 0;
  const [longest] = [...progress.cleared].sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!longest || !sizeOf(longest)) return undefined;
  const cleared = progress.cleared.map((each) => (each === longest ? { ...each, best: undefined } : each));
  return { ...progress, cleared };
}

/** Stars matter most. In a full storage the unfinished games make way for them, and then the best replays. */
export const makeRoomUnder =
  (key: string) =>
  (data: CampaignData): CampaignData | undefined => {
    if (dropStoredGame(gameKeyOf(key)!, 'any')) return data;
    const campaign = withoutOneReplay(data.campaign);
    return campaign && { ...data, campaign };
  };
