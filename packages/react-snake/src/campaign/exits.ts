import type { Runtime } from '../runtime/interface';
import { hasEnded, type RuntimeState } from '../runtime/state';
import type { Stage } from './model/stage';
import type { Campaign } from './useCampaign';

/** Ways to leave the game that is on the board. Only a retry gives up an unfinished attempt. */
export interface Exits {
  /** A campaign of one stage has no map. */
  toMap: (() => void) | undefined;
  toStage(stage: Stage): void;
  retry(): void;
}

export const showsMap = ({ wantsMap }: Campaign, { status, waiting }: RuntimeState): boolean =>
  wantsMap && !waiting && (status === 'ready' || status === 'paused');

export function exitsOf(campaign: Campaign, runtime: Runtime): Exits {
  const { actions, store } = runtime;

  function toMap(): void {
    if (hasEnded(store.getState().status)) actions.quit();
    campaign.goToMap();
  }

  return {
    toMap: campaign.props.stages.length > 1 ? toMap : undefined,
    toStage(stage) {
      if (store.getState().status !== 'paused') actions.quit();
      else if (stage.id !== campaign.id) runtime.putAway();
      campaign.goTo(stage);
    },
    // A stage that has changed is shown first, as its goal may be another.
    retry: () => (campaign.isOutdated() ? actions.quit() : actions.restart()),
  };
}
