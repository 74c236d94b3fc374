import { pick } from 'es-toolkit';
import { type ReactNode, useMemo, useRef } from 'react';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive } from '../hooks/useBrowser';
import { SnakeBoard } from '../parts/Board';
import { SnakeOverlay } from '../parts/Overlay';
import { Root } from '../parts/Root';
import { ghostWith } from '../playback/race';
import type { GameOptions, InnerOptions } from '../runtime/options';
import { adoptSheet } from '../styles/sheet';
import { CampaignContext } from './context';
import { Layout, UnderGoal } from './Layout';
import mapCss from './map/map.css?raw';
import { obeyMenu } from './menu';
import { isPuzzle, isTurnBased, stageBots, stageRules, themeOf } from './model/setup';
import { gameKeyOf } from './progress/progressStore';
import { type CampaignProps, findFault, SHARED_PROPS } from './props';
import screensCss from './screens/screens.css?raw';
import { type Campaign, useCampaign } from './useCampaign';

const BOX_PROPS = ['className', 'style', 'hide'] as const;

/** The options that make the game play a campaign's stage. */
function useStageOptions({ props, index, gameTerms, turnBased }: Campaign): GameOptions & InnerOptions {
  const { stage, baggage, ghost } = gameTerms;
  const rules = stageRules(stage, baggage.lives);
  const { goal, id, opponents = [] } = stage;
  // A stage written inline is new on each render. Its goal and built-in bots must not be, or the game would restart.
  const cast = JSON.stringify([id, goal, opponents]);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- `cast` holds all that they are made from.
  const steady = useMemo(() => ({ goalMode: rules.modes!.at(-1)!, bots: stageBots(stage) }), [cast]);
  const modes = [...(stage.rules?.modes ?? []), steady.goalMode];
  const bot = [undefined, ...opponents].map((own, seat) =>
    typeof own === 'function' ? own : steady.bots[seat],
  );
  return {
    rules: { ...rules, modes },
    bot,
    ghost: ghost && ghostWith(ghost.replay, modes),
    fog: stage.fog,
    // A look applies at once, also in mid-attempt.
    theme: themeOf(props.stages[index]!, props),
    turnBased: isTurnBased(stage) || turnBased,
    undoable: isPuzzle(stage),
    storageKey: gameKeyOf(props.storageKey),
  };
}

function StageGame({ campaign }: { campaign: Campaign }): ReactNode {
  const options = useStageOptions(campaign);
  const live = useIsLive();
  const announcer = useRef<HTMLDivElement>(null);
  // Here, so that it comes after the game's own sheet, which resets every element.
  useBeforePaint(() => (live ? adoptSheet(announcer.current!, mapCss + screensCss) : undefined), [live]);

  return (
    <Root
      {...pick(campaign.props, [...SHARED_PROPS, ...BOX_PROPS, 'strings'])}
      // A server cannot know the player's stage. The box has the default board's shape for all of them.
      {...(live && options)}
      menu={(intent, runtime) => obeyMenu(campaign, announcer.current!.parentElement!, intent, runtime)}
    >
      <CampaignContext.Provider value={campaign}>
        <Layout announcer={announcer} />
      </CampaignContext.Provider>
    </Root>
  );
}

function CheckedCampaign(props: CampaignProps): ReactNode {
  const campaign = useCampaign(props);
  return <StageGame key={campaign.removals} campaign={campaign} />;
}

interface ReadyCampaignProps {
  props: CampaignProps;
  /** The modes that the stages name are on their way, or the reason why they did not come. */
  isLoading?: boolean;
  error?: Error | undefined;
}

/** `<SnakeCampaign>` for a caller that puts the modes into the stages itself. */
export function ReadyCampaign({ props, isLoading, error }: ReadyCampaignProps): ReactNode {
  const fault = isLoading ? undefined : (error ?? findFault(props));
  if (!isLoading && !fault) return <CheckedCampaign key={props.storageKey} {...props} />;
  // The box with the error in it, or empty and deaf to keys until the modes arrive.
  return (
    <Root {...pick(props, ['theme', 'locale', 'onError', ...BOX_PROPS])} fault={fault} menu={() => true}>
      <UnderGoal>
        <SnakeBoard drawing={false}>{fault && <SnakeOverlay />}</SnakeBoard>
      </UnderGoal>
    </Root>
  );
}
