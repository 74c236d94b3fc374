import { useState } from 'react';
import { useIsLive } from '../hooks/useBrowser';
import { byId, countStars, firstUncleared, type Progress } from './progress/progress';
import type { KeptProgress } from './progress/useProgress';
import type { CampaignProps } from './props';

export interface Place {
  /** Of the stage that is on the board. */
  id: string;
  /** The map covers that stage, whose attempt may be paused under it. */
  wantsMap: boolean;
  /** The player has gone somewhere, so the focus may follow. */
  hasMoved: boolean;
  /** Counts the times that a stage was taken away from under the player. */
  removals: number;
  /** Of the progress that the place was read from. */
  recoveries: number;
}

/** A newcomer goes straight to the first stage, and anyone else to the map. */
function arrival({ stages, unlocked }: CampaignProps, progress: Progress): Pick<Place, 'id' | 'wantsMap'> {
  const cleared = byId(progress.cleared);
  const last = stages.find(({ id }) => id === progress.current);
  const { id } = last ?? firstUncleared(stages, cleared) ?? stages[0]!;
  return { id, wantsMap: stages.length > 1 && (!!unlocked || countStars(stages, cleared).stars > 0) };
}

/** Where the player is. It is read from their progress once, so that another tab does not move them. */
export function usePlace(props: CampaignProps, { progress, recoveries }: KeptProgress, isPlaying: boolean) {
  const live = useIsLive();
  const [held, setPlace] = useState<Place>();
  const isRemoved = !!held && !props.stages.some(({ id }) => id === held.id);
  const isSettled = held && (held.recoveries === recoveries || held.hasMoved || isPlaying);
  const removals = (held?.removals ?? 0) + Number(isRemoved);
  const place =
    isSettled && !isRemoved ? held : { ...arrival(props, progress), hasMoved: false, removals, recoveries };
  if (live && place !== held) setPlace(place);

  const move = (changes: Partial<Place>): void =>
    setPlace((before) => ({ ...(before ?? place), ...changes }));
  return [place, move] as const;
}
