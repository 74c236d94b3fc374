// A level with its terms, as props. What is played and what is copied as code come from the same expression.
import { SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { createOpponent } from '@snakekit/react-snake/bots';
import { checkStages, SnakeCampaign, type Stage } from '@snakekit/react-snake/campaign';
import { createGame } from '@snakekit/react-snake/core';
import { parseLevel } from '@snakekit/react-snake/levels';
import { constant, type Fields, imported, Named, over, Tag, valueOf } from '../../code/expression';
import { jsxOf } from '../../code/jsx';
import { FOG_CELLS, SPEEDS } from '../gameOf';
import { headsOf, type Rows } from '../level/rows';
import { rulesOfModes } from '../modes/list';
import { amountIn, amountsOf, type Terms } from './terms';

export interface Design extends Terms {
  /** It may be empty. */
  name: string;
  board: Rows;
}

const STRENGTH = 'medium';

function rulesOf({ board, modes: names = [], speed = 'auto' }: Design): Fields {
  const text = board.join('\n');
  const level = constant('level', parseLevel(text), {
    callee: imported('parseLevel', '/levels', parseLevel),
    args: [new Named(`\`\n  ${board.join('\n  ')}\n\``, text)],
  });
  const { modes = [], ...twists } = rulesOfModes(names);
  return over(level, {
    ...(twists as Fields),
    ...(SPEEDS[speed] && { speed: SPEEDS[speed] as Fields | number }),
    ...(modes.length && { modes: modes.map((mode) => imported(mode.name, '/modes', mode)) }),
  });
}

function tagOf(design: Design): Tag {
  const { name, board, modes, goal } = design;
  const rules = rulesOf(design);
  const fog = modes?.includes('fog') && { fog: FOG_CELLS };
  const rivals = Math.max(headsOf(board).length - 1, goal?.type === 'duel' ? 1 : 0);
  const forEachRival = <T>(make: (seat: number) => T): T[] =>
    Array.from({ length: rivals }, (_, index) => make(index + 1));

  if (!goal) {
    const callee = imported('createOpponent', '/bots', createOpponent);
    const bots = forEachRival((seat) =>
      constant(`rival${seat}`, createOpponent(STRENGTH), { callee, args: [STRENGTH] }),
    );
    return new Tag(imported('SnakeGame', '', SnakeGame), {
      rules,
      ...fog,
      ...(rivals && { bot: [undefined, ...bots] }),
    });
  }
  const amounts = amountsOf(goal.type).map((amount) => [amount, amountIn(goal, amount)]);
  const stage: Fields = {
    id: 'my-stage',
    title: name,
    // With a seed of its own, it plays the same under any id.
    rules: { ...rules, seed: 1 },
    goal: { type: goal.type, ...Object.fromEntries(amounts) },
    ...fog,
    ...(rivals && { opponents: forEachRival(() => STRENGTH) }),
  };
  return new Tag(imported('SnakeCampaign', '/campaign', SnakeCampaign), { stages: [stage] });
}

/** The props of a `<SnakeCampaign>` if it has a goal, and otherwise those of a `<SnakeGame>`. */
export function propsOf(design: Design): { stages?: Stage[]; game?: SnakeGameProps } {
  const props = valueOf(tagOf(design).props);
  return design.goal ? (props as { stages: Stage[] }) : { game: props as SnakeGameProps };
}

export const codeOf = (design: Design): string => jsxOf(tagOf(design));

/** Throws if it cannot be played. */
export function checkDesign(design: Design): void {
  const { stages, game } = propsOf(design);
  if (stages) checkStages(stages);
  else createGame(game!.rules);
}
