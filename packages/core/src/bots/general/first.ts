import { canTurn, cellAt, destination, directionOf, itemAt } from '../../board';
import type { Bot } from '../../index';
import { look, opening, type View } from './view';

const HORIZON = 4000;

/** Floods the board from each first move, and takes the nearest food among the moves with room enough. */
export function createForager(): Bot {
  let view: View | undefined;
  return (game, seat) => {
    view = look(game, seat, view);
    const snake = view.team[0];
    if (!snake) return undefined;
    let best: number | undefined;
    let bestScore = -Infinity;
    for (let heading = 0; heading < 4; heading++) {
      const first = destination(game, cellAt(snake, 0), heading);
      if (!canTurn(snake, heading) || opening(view, first) > 1) continue;
      const times = new Map([[first, 1]]);
      let food = HORIZON;
      for (const [cell, time] of times) {
        if (times.size > HORIZON) break;
        if (itemAt(game, cell)) food = Math.min(food, time);
        for (let way = 0; way < 4; way++) {
          const next = destination(game, cell, way);
          if (!times.has(next) && opening(view, next) <= time) times.set(next, time + 1);
        }
      }
      const score = Math.min(times.size, snake.size + 2) * HORIZON - food;
      if (score > bestScore) [best, bestScore] = [heading, score];
    }
    return best === undefined ? undefined : directionOf(best);
  };
}
