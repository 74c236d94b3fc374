import { lookAhead } from '../move/lookAhead';
import { cellsNearHeads } from '../move/near';
import { refuse } from '../rules/error';
import type { Heading } from '../state/direction';
import { neighbor, NOWHERE, randomFreeCell } from '../state/grid';
import type { CellIndex, Game, GameState, Snake } from '../state/state';
import { isVersion1 } from '../state/version1';
import { SKIMMED, SURVEYED, workNearHeads } from '../state/work';
import { checkFunction, checkHeading } from './guards';

/** Bounds the search on a board where hardly any cell will do. */
const MOST_CANDIDATES = 400;
/** A search in reading order favours the cell after a run of unfit ones, so it comes only after these draws. */
const MOST_DRAWS = 16;

/** Whether a snake could move that way if all the others stood still. */
export function isWayClear(game: Game, snake: Snake, heading: Heading): boolean {
  if (!snake?.ring) refuse('isWayClear: snake', 'one of game.snakes', snake);
  checkHeading(heading, 'isWayClear: heading');
  return !lookAhead(game, snake, heading).stop;
}

/** The cell that the first snake would end on if it came straight through `cell`, once the modes have had their say. */
export function destination(game: Game, cell: CellIndex, heading: Heading): CellIndex {
  if (!game.rules.modes.length) return neighbor(game, cell, heading);
  return lookAhead(game, game.snakes[0]!, heading, { to: cell, heading }).to;
}

/** The next in reading order, going round at the end. The board must have one. */
function nextFreeCell(game: GameState, after: CellIndex): CellIndex {
  const { grid } = game;
  const later = grid.indexOf(0, after + 1);
  const cell = later < 0 ? grid.indexOf(0) : later;
  game.searched += (cell - after + (later < 0 ? grid.length : 0)) / SKIMMED;
  return cell;
}

/** A random free cell that is more than two moves from every head and that `suits`, or `NOWHERE`. */
export function cellAwayFromHeads(
  game: GameState,
  suits: (cell: CellIndex) => boolean = () => true,
): CellIndex {
  checkFunction(suits, 'cellAwayFromHeads: suits');
  const near = cellsNearHeads(game);
  game.searched += workNearHeads(game);
  const willDo = (cell: CellIndex): boolean => {
    game.searched += SURVEYED;
    return !near.has(cell) && suits(cell);
  };
  for (let left = isVersion1(game) ? 0 : Math.min(game.free, MOST_DRAWS); left > 0; left--) {
    const cell = randomFreeCell(game);
    if (willDo(cell)) return cell;
  }
  let cell = randomFreeCell(game);
  for (let left = Math.min(game.free, MOST_CANDIDATES); left > 0; left--) {
    if (willDo(cell)) return cell;
    cell = nextFreeCell(game, cell);
  }
  return NOWHERE;
}
