import { cellAt } from '../state/body';
import type { Heading } from '../state/direction';
import { neighbor } from '../state/grid';
import type { CellIndex, Game, Snake } from '../state/state';
import { isVersion1 } from '../state/version1';
import { askRoute } from './askModes';
import type { Move } from './lookAhead';

/** The cells one move away, whatever is on them. */
export const neighborsOf = (game: Game, cell: CellIndex): CellIndex[] =>
  [0, 1, 2, 3].map((heading) => neighbor(game, cell, heading)).filter((next) => next >= 0);

/** The cell on which a head that goes straight through `from` would end, whatever might steer or stop it. */
function endOfMove(game: Game, snake: Snake, from: CellIndex, heading: Heading): CellIndex {
  const move: Move = { snake, from, came: heading, heading, to: neighbor(game, from, heading) };
  askRoute(game, move);
  return move.to;
}

/** The neighbours of a cell, and wherever a mode would send a head on its way to one. */
function nextCells(game: Game, snake: Snake, cell: CellIndex): CellIndex[] {
  const cells = neighborsOf(game, cell);
  if (!game.hooks.route.length || isVersion1(game)) return cells;
  const ends = [0, 1, 2, 3].map((heading) => endOfMove(game, snake, cell, heading));
  return [...cells, ...ends.filter((end) => end >= 0 && !cells.includes(end))];
}

/** The cells within two moves of the heads: too near for a player to dodge what appears there. */
export function cellsNearHeads(game: Game, snakes: readonly Snake[] = game.snakes): Set<CellIndex> {
  const near = new Set<CellIndex>();
  for (const snake of snakes) {
    for (const cell of snake.lives ? nextCells(game, snake, cellAt(snake, 0)) : []) {
      for (const next of [cell, ...nextCells(game, snake, cell)]) near.add(next);
    }
  }
  return near;
}
