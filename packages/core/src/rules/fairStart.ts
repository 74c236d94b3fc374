import { cellOfFood } from '../move/food';
import { cheapestStart, isOpen } from '../move/spawn';
import { cellAt } from '../state/body';
import { type Heading, opposite } from '../state/direction';
import { flood } from '../state/flood';
import { neighbor, WALL } from '../state/grid';
import type { CellIndex, Game, GameState, Segment } from '../state/state';

/** The open cells that lie straight ahead, up to `most` of them. */
function runFrom(game: Game, head: CellIndex, heading: Heading, most: number): CellIndex[] {
  const run: CellIndex[] = [];
  let cell = neighbor(game, head, heading);
  while (run.length < most && isOpen(game, cell)) {
    run.push(cell);
    cell = neighbor(game, cell, heading);
  }
  return run;
}

/** The moves that a player gets before the first key is needed. */
const CLEAR_RUN = 5;

/** Among rivals, a start keeps out of the others' way for this many moves, where it can. */
const LONG_RUN = 8;

/** What each flaw of a start costs. Even the least outweighs any distance from the usual place. */
const COST = {
  moveShortOfClearRun: 400_000,
  foldedBody: 300_000,
  moveOfUnevenWay: 100_000,
  turnedAlone: 1_000_000,
  turnedAmongRivals: 20_000,
  moveShortOfLongRun: 10_000,
};

/** The moves from each cell to the nearest of the first foods. Bodies do not count, as they move on. */
function movesToFood(game: GameState): Int32Array {
  const { grid, rules } = game;
  const moves = new Int32Array(grid.length).fill(grid.length);
  const foods = Array.from({ length: rules.foodCount }, (_, number) => cellOfFood(game, number));
  for (const food of foods) moves[food] = 0;
  flood(game, foods, (cell, from) => {
    const isNew = moves[cell] === grid.length && !(grid[cell]! & WALL);
    if (isNew) moves[cell] = moves[from]! + 1;
    return isNew;
  });
  return moves;
}

/**
 * A start near `usual` with a clear run. Where another snake is on the board already, it also has about the
 * same way to the first food as that one.
 */
export function fairStart(game: GameState, usual: CellIndex, wanted: Heading, size: number): Segment {
  const [rival] = game.snakes;
  const toFood = rival && movesToFood(game);
  const lanes = game.snakes.flatMap((snake) => runFrom(game, cellAt(snake, 0), snake.heading, LONG_RUN));

  const wayFrom = (cell: CellIndex, heading: Heading): number => {
    const ways = [0, 1, 2, 3].filter((way) => way !== opposite(heading));
    return 1 + Math.min(...ways.map((way) => toFood?.[neighbor(game, cell, way)] ?? game.grid.length));
  };
  const fairWay = rival ? wayFrom(cellAt(rival, 0), rival.heading) : 0;
  const unevenness = (cell: CellIndex): number =>
    toFood ? COST.moveOfUnevenWay * Math.abs(toFood[cell]! - fairWay) : 0;

  const penalty = (cell: CellIndex, heading: Heading): number => {
    const ahead = runFrom(game, cell, heading, LONG_RUN);
    const body = [cell, ...runFrom(game, cell, opposite(heading), Math.min(size - 1, LONG_RUN))];
    const crossing = ahead.findIndex((next) => lanes.includes(next));
    const isInTheWay = body.some((part) => lanes.includes(part) || toFood?.[part] === 0);
    let run = crossing < 0 ? ahead.length : crossing;
    if (isInTheWay) run = 0;

    let cost = COST.moveShortOfClearRun * Math.max(0, CLEAR_RUN - run);
    if (body.length < Math.min(size, LONG_RUN)) cost += COST.foldedBody;
    if (heading !== wanted) cost += rival ? COST.turnedAmongRivals : COST.turnedAlone;
    if (!toFood) return cost;
    // A snake that faces away from the food has further to go than its cell says.
    const detour = wayFrom(cell, heading) - toFood[cell]!;
    return (
      cost + unevenness(cell) + COST.moveOfUnevenWay * detour + COST.moveShortOfLongRun * (LONG_RUN - run)
    );
  };
  return cheapestStart(game, usual, penalty, unevenness)!;
}
