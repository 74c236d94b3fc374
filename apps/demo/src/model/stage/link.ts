import type { Goal } from '@snakekit/react-snake/campaign';
import { MAX_NAME_LENGTH } from '../level/level';
import { packLevel, unpackLevel } from '../level/pack';
import { rulesOfModes } from '../modes/list';
import type { Params } from '../route';
import { readSetup } from '../setup';
import type { Design } from './design';
import { goalOf, partsOf } from './terms';

function unpackGoal(packed: string): Goal {
  const [type = '', ...amounts] = packed.split('-');
  return goalOf(type, amounts);
}

/** The name comes first, as punctuation at the end of a link is dropped. */
export const writeDesign = ({ name, board, modes, speed, goal }: Design): Params => ({
  ...(name && { name }),
  ...(goal && { goal: partsOf(goal).join('-') }),
  ...(modes?.length && { modes: modes.join() }),
  ...(speed && speed !== 'auto' && { speed }),
  level: packLevel(board),
});

/** Throws on anything that this release does not know. */
export function readDesign(params: Params): Design {
  const { modes, speed } = readSetup({ modes: params.modes ?? '', speed: params.speed ?? 'auto' });
  rulesOfModes(modes);
  return {
    name: (params.name ?? '').slice(0, MAX_NAME_LENGTH).trim(),
    board: unpackLevel(params.level ?? ''),
    ...(modes.length && { modes }),
    ...(speed !== 'auto' && { speed }),
    ...(params.goal !== undefined && { goal: unpackGoal(params.goal) }),
  };
}
