import { SnakeError } from '@snakekit/core';
import { createContext, useContext } from 'react';
import { useView } from '../hooks/context';
import { type Exits, exitsOf } from './exits';
import type { Stage } from './model/stage';
import type { StageResult } from './props';
import type { Campaign } from './useCampaign';

export const CampaignContext = /* @__PURE__ */ createContext<Campaign | undefined>(undefined);

export function useEnclosingCampaign(): Campaign {
  const campaign = useContext(CampaignContext);
  if (!campaign) throw new SnakeError('Put useStage inside <SnakeCampaign>');
  return campaign;
}

export const useExits = (): Exits => exitsOf(useEnclosingCampaign(), useView().runtime);

export interface StageState {
  stage: Stage;
  /** The most that the player has earned on it. */
  stars: number;
  /** Of the player's best attempt, unless the stage has changed since. */
  replay: string | undefined;
  /** How the latest attempt ended, until the next begins. */
  result: StageResult | undefined;
  /** Every stage of the campaign is cleared. With a `storageKey`, that holds after a reload too. */
  complete: boolean;
}

/** The stage that the enclosing campaign shows. */
export function useStage(): StageState {
  const { stage, cleared, best, verdict, complete } = useEnclosingCampaign();
  return {
    stage,
    stars: cleared.get(stage.id)?.stars ?? 0,
    replay: best?.replay,
    result: verdict?.result,
    complete,
  };
}
