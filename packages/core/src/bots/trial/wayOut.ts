import { type CellIndex, type Heading, headingAt, ITEM, lengthOf, NOWHERE } from '../../board';
import type { Senses } from '../general/senses';
import { look, type View } from '../general/view';
import type { Trial } from './trial';

/** Nothing is dropped this near a head, or it could not be avoided. */
const MOVES_OF_WARNING = 2;
const SPARE_ROOM = 40;

/** Searches for the first part of the body that will have left when the head gets there. */
function findsWayOut(
  { search }: Senses,
  view: View,
  blocked: CellIndex = NOWHERE,
  plenty = Infinity,
): boolean {
  return search.spread(view, view.turns, (cell, move, opens) => {
    if (opens > move || cell === blocked || view.game.grid[cell]! & ITEM) return 'skip';
    return opens || search.reached >= plenty ? 'stop' : 'enter';
  });
}

/** Turns that lead behind a part of the body as it leaves, and round and round the loop that this closes. */
export function chase(senses: Senses, { game, seat }: Trial, moves: number): Heading[] | undefined {
  const { search, other } = senses;
  const view = look(game, seat, other);
  const snake = view.team[0]!;
  if (!findsWayOut(senses, view)) return;
  const loop = search.routeTo(search.reached);
  const joinsAt = lengthOf(snake) - other[search.cellAt(search.reached, view)]!;
  for (let index = Math.min(joinsAt, snake.size) - 1; index >= 0; index--) loop.push(headingAt(snake, index));
  return Array.from({ length: moves }, (_, move) => loop[move % loop.length]!);
}

/** The number of free cells on any of which one new obstacle would shut the snake in. */
export function weakSpots(senses: Senses, { game, seat }: Trial): number {
  const { search, other } = senses;
  const view = look(game, seat, other);
  // A body that has turned to stone or left the plane cannot be followed, so ample room is a way out too.
  const plenty = 2 * lengthOf(view.team[0]!) + SPARE_ROOM;
  if (!findsWayOut(senses, view, NOWHERE, plenty)) return search.reached;
  const cells = search.cellsTo(search.reached, view).slice(MOVES_OF_WARNING, -1);
  return cells.filter((cell) => !findsWayOut(senses, view, cell, plenty)).length;
}
