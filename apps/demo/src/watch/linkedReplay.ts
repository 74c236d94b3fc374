import { goalMode, journey, judgeReplay, type Stage } from '@snakekit/react-snake/campaign';
import type { Preset } from '@snakekit/react-snake';
import { attempt } from '../model/attempt';
import * as catalog from '../model/catalog';
import { savedChoices } from '../model/choices';
import { lookOf } from '../model/gameOf';
import { replayLinks } from '../model/replay/links';
import { decode } from '../model/replay/replayIn';
import { linkTo, type Params } from '../model/route';
import { readLook, readSetup } from '../model/setup';
import { linkedStage } from '../model/stage/linkedStage';

export interface LinkedReplay {
  replay: string;
  look: Pick<Preset, 'theme' | 'motion' | 'fog'>;
  watch: string;
  turnBased: boolean;
  /** Only a game of one player, or a stage that was cleared, can be raced. */
  race: string | undefined;
}

/** A replay does not say which stage it is of: a link names one from the editor, and the journey's are tried. */
function stageOf(
  params: Params,
  replay: string,
): { stage: Stage; link: Params; isCleared: boolean } | undefined {
  const linked = params.level === undefined ? undefined : linkedStage(params, '');
  for (const stage of linked ? [linked.stage] : journey) {
    const [outcome] = attempt(() => judgeReplay(stage, replay));
    if (outcome) return { stage, link: linked?.design ?? { stage: stage.id }, isCleared: outcome.cleared };
  }
}

function replayOfStage(params: Params, replay: string): Omit<LinkedReplay, 'turnBased'> {
  const { stage, link, isCleared } = stageOf(params, replay) ?? {};
  return {
    replay,
    look: { theme: stage?.theme ?? stage?.world?.theme, fog: stage?.fog },
    watch: linkTo('watch', { ...link, replay }),
    race: isCleared ? linkTo('journey', { ...link, ghost: replay }) : undefined,
  };
}

/** The replay that a link asks for, if it does. Throws if the link is damaged. */
export function linkedReplay(params: Params): LinkedReplay | undefined {
  const { replay } = params;
  if (replay === undefined) return undefined;
  const { rules, turnBased } = decode(replay);
  const { players, modes } = rules;
  if (modes?.some(({ name }) => name === goalMode.name))
    return { ...replayOfStage(params, replay), turnBased };
  const setup = readLook(params, readSetup(savedChoices.get()));
  const { watch, race } = replayLinks(replay, setup);
  return { replay, look: lookOf(setup, catalog), watch, turnBased, race: players === 1 ? race : undefined };
}
