import { checkStages, journey, judgeReplay, type Stage } from '@snakekit/react-snake/campaign';
import { SnakeError } from '@snakekit/react-snake/core';
import { attempt } from '../attempt';
import type { Params } from '../route';
import { unknownName } from '../setup';
import { propsOf } from './design';
import { readDesign, writeDesign } from './link';

export interface LinkedStage {
  stage: Stage;
  /** The link of a stage from the editor, without any ghost. */
  design?: Params;
  /** The link's ghost is of the stage as it once was. */
  hasChanged?: boolean;
}

function stageOf(params: Params, unnamed: string): LinkedStage {
  if (params.level === undefined) {
    const stage = journey.find(({ id }) => id === params.stage);
    const ids = journey.map(({ id }) => id);
    return { stage: stage ?? unknownName('stage', ids, params.stage ?? '') };
  }
  const design = readDesign(params);
  const { stages } = propsOf({ ...design, name: design.name || unnamed });
  if (!stages) throw new SnakeError('A stage needs a goal.', { code: 'link-goal' });
  checkStages(stages);
  return { stage: stages[0]!, design: writeDesign(design) };
}

/** The one stage that a link asks for, if it does. Throws if the link is damaged. */
export function linkedStage(params: Params, unnamed: string): LinkedStage | undefined {
  const { stage, level, goal, ghost } = params;
  if ((stage ?? level ?? goal ?? ghost) === undefined) return undefined;
  const linked = stageOf(params, unnamed);
  if (ghost === undefined) return linked;
  const [outcome, error] = attempt(() => judgeReplay(linked.stage, ghost));
  if (outcome?.cleared) return { ...linked, stage: { ...linked.stage, ghost } };
  if (error && (error as SnakeError).code !== 'replay-other-rules') throw error;
  return { ...linked, hasChanged: true };
}
