import { useEffect, useState, useSyncExternalStore } from 'react';
import type { StoreState } from '../../storage/store';
import type { Choices, Progress } from './progress';
import { type CampaignData, createProgressStore, makeRoomUnder, NO_PROGRESS } from './progressStore';

export interface KeptProgress extends Omit<StoreState<CampaignData>, 'data'> {
  progress: Progress;
  /** Counts the times that progress came back from a crash of the browser, which is just after mounting. */
  recoveries: number;
  choose(choices: Choices): void;
  /** Stores what the player has earned, and gives the progress with it. */
  earn(change: (progress: Progress) => Progress): Progress;
}

const ON_SERVER: StoreState<CampaignData> = {
  data: { best: {}, campaign: NO_PROGRESS },
  error: undefined,
  damage: undefined,
};

/** The key must stay the same for as long as the component lives. */
export function useProgress(key: string | undefined): KeptProgress {
  const [store] = useState(() => createProgressStore(key));
  const { data, error, damage } = useSyncExternalStore(store.subscribe, store.getState, () => ON_SERVER);
  const [recoveries, setRecoveries] = useState(0);
  useEffect(
    () => store.subscribe((cause) => cause === 'recovery' && setRecoveries((count) => count + 1)),
    [store],
  );

  return {
    progress: data.campaign,
    error,
    damage,
    recoveries,
    choose(choices) {
      const topic = Object.keys(choices).join();
      store.update((before) => ({ ...before, campaign: { ...before.campaign, ...choices } }), { topic });
    },
    earn(change) {
      const options = key ? { makeRoom: makeRoomUnder(key) } : {};
      store.update((before) => ({ ...before, campaign: change(before.campaign) }), options);
      return store.getState().data.campaign;
    },
  };
}
