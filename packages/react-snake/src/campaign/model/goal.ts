import type { Game, Mode } from '@snakekit/core';
import { endGame, type GameState, isFood } from '@snakekit/core/board';
import type { Goal } from './stage';

/** Sums of `1 / speed` fall just short of a whole second. */
const TIME_SLACK = 1e-6;

/** How far the player has come: `done` of `of`, in the goal's own unit. */
export interface Tally {
  done: number;
  of: number;
}

function count(goal: Goal, { snakes, time, rules }: Game): Tally {
  const { eaten, score } = snakes[0]!;
  switch (goal.type) {
    case 'eat':
    case 'solve':
      return { done: eaten, of: goal.count };
    case 'score':
      return { done: score, of: goal.points };
    case 'survive':
      return { done: Math.floor(time + TIME_SLACK), of: goal.seconds };
    case 'duel': {
      if (goal.points) return { done: score, of: goal.points };
      let fallen = 0;
      for (let seat = 1; seat < rules.players; seat++) if (!snakes[seat]!.lives) fallen++;
      return { done: fallen, of: rules.players - 1 };
    }
  }
}

/** Foods, points or seconds; in a duel without points, the opponents that are out. */
export function tallyOf(goal: Goal, game: Game): Tally {
  const { done, of } = count(goal, game);
  return { done: Math.max(0, Math.min(done, of)), of };
}

/** The seat of an opponent that has reached the points of a duel. */
function rivalAtGoal(goal: Goal, { snakes, rules }: Game): number | undefined {
  if (goal.type !== 'duel' || !goal.points) return undefined;
  for (let seat = 1; seat < rules.players; seat++) if (snakes[seat]!.score >= goal.points) return seat;
  return undefined;
}

/** A tie goes to the player. */
function endIfMet(game: GameState, goal: Goal): void {
  const { done, of } = count(goal, game);
  if (done >= of && game.snakes[0]!.lives) endGame(game, 0);
}

function endIfFailed(game: GameState, goal: Goal): void {
  const rival = rivalAtGoal(goal, game);
  if (rival !== undefined) endGame(game, rival);
  // Among three or more, the engine would let the opponents play on.
  else if (!game.snakes[0]!.lives) endGame(game, undefined, 'crash');
  else if (goal.type === 'solve' && game.tick >= goal.moves) endGame(game);
}

/** A puzzle is a board to clear, so food that it does not need would only mislead. */
function withholdSpareFood(game: GameState, needed: number): void {
  const onBoard = game.items.filter((item) => isFood(item) || item.contents).length;
  if (game.snakes[0]!.eaten + onBoard >= needed) game.missingFood = 0;
}

/**
 * Ends a game where the goal in its `options` is met or failed, so that the replay of a stage holds its goal.
 * Pass it in `modes` to whatever opens such a replay: `<SnakeReplay>`, `createGhost` or `decodeReplay`.
 */
export const goalMode: Mode<Goal, Goal> = {
  name: 'goal',
  // After every other mode, so that it sees what they did.
  order: 1000,
  setup: (_, goal) => goal!,
  // A meal on the move that uses up the time still counts, and `update` does not run then.
  onEat(game, _snake, _item, goal) {
    if (goal.type === 'solve') withholdSpareFood(game, goal.count);
    endIfMet(game, goal);
  },
  update(game, goal) {
    endIfMet(game, goal);
    endIfFailed(game, goal);
  },
};
