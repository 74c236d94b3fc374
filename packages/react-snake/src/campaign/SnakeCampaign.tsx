import { type ReactNode, useMemo, useRef } from 'react';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive } from '../hooks/useBrowser';
import { SnakeRoot } from '../parts/Root';
import { createGhost } from '../playback/ghost';
import type { Checked } from '../runtime/checkOptions';
import type { GameOptions } from '../runtime/options';
import { SnakeGame } from '../SnakeGame';
import { adoptSheet } from '../styles/sheet';
import { CampaignContext } from './context';
import { Layout } from './Layout';
import mapCss from './map/map.css?raw';
import { isTurnBased, stageBots, stageRules } from './model/setup';
import { findFault, type SnakeCampaignProps } from './props';
import screensCss from './screens/screens.css?raw';
import { type Campaign, useCampaign } from './useCampaign';

/** The options that make the game play a campaign's stage. */
function useStageOptions({ props, stage, baggage, ghost, turnBased }: Campaign): GameOptions {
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
    ghost: ghost ? createGhost(ghost, { modes }) : undefined,
    fog: stage.fog,
    theme: stage.theme ?? stage.world?.theme ?? props.theme,
    turnBased: isTurnBased(stage) || turnBased,
    storageKey: props.storageKey && `${props.storageKey}:game`,
    strings: props.strings,
  };
}

function StageGame({ campaign }: { campaign: Campaign }): ReactNode {
  const { motion, locale, className, style, sound, sounds, keys, autoFocus, globalKeys } = campaign.props;
  const { onScore, onEvent, onStatusChange, onError } = campaign.props;
  const options = useStageOptions(campaign);
  const live = useIsLive();
  const inside = useRef<HTMLDivElement>(null);
  // Here, so that it comes after the game's own sheet, which resets every element.
  useBeforePaint(() => (live ? adoptSheet(inside.current!, mapCss + screensCss) : undefined), [live]);

  return (
    <SnakeRoot
      {...{ motion, locale, className, style, sound, sounds, keys, autoFocus, globalKeys }}
      {...{ onScore, onEvent, onStatusChange, onError }}
      // A server cannot know the player's stage. The box has the default board's shape for all of them.
      {...(live && options)}
    >
      <CampaignContext.Provider value={campaign}>
        <Layout announcer={inside} />
      </CampaignContext.Provider>
    </SnakeRoot>
  );
}

function CheckedCampaign(props: SnakeCampaignProps): ReactNode {
  const campaign = useCampaign(props);
  return <StageGame key={campaign.removals} campaign={campaign} />;
}

/** Stages in a row, each with a goal and stars, and a map of them. */
export function SnakeCampaign(props: SnakeCampaignProps): ReactNode {
  const fault = findFault(props);
  if (!fault) return <CheckedCampaign key={props.storageKey} {...props} />;
  const { theme, locale, className, style, onError } = props;
  const failing: Checked = { theme, locale, onError, fault };
  return <SnakeGame {...{ ...failing, className, style }} />;
}
