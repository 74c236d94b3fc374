import { SnakeError } from '@snakekit/core';
import { createContext, useContext } from 'react';
import type { Stage } from './model/stage';
import type { StageResult } from './props';
import type { Campaign } from './useCampaign';

export const CampaignContext = /* @__PURE__ */ createContext<Campaign | undefined>(undefined);

export function useEnclosingCampaign(): Campaign {
  const campaign = useContext(CampaignContext);
  if (!campaign) throw new SnakeError('Put useStage inside <SnakeCampaign>');
  return campaign;
}

export interface StageState {
  stage: Stage;
  /** The most that the player has earned on it. */
  stars: number;
  /** Of the player's best attempt, unless the stage has changed since. */
  replay: string | undefined;
  /** How the latest attempt ended, until the next begins. */
  result: StageResult | undefined;
}

/** The stage that the enclosing campaign shows. */
export function useStage(): StageState {
  const { stage, cleared, best, verdict } = useEnclosingCampaign();
  return { stage, stars: cleared.get(stage.id)?.stars ?? 0, replay: best?.replay, result: verdict?.result };
}
