import { type CellIndex, neighbor } from '../../board';
import type { Game } from '../../index';
import { mealsMayChange } from '../general/view';
import { type Fit, headingBetween } from './fit';
import { leadsTo } from './lattice';

/**
 * A mode may turn a snake round when it eats, which leaves it on the reversed lattice. If the new head
 * faces an obstacle, though, it may be turned aside against the street, with the right way behind it.
 * Says whether that could happen at the end of `route`.
 */
export function risksWrongTurn(game: Game, { lattice, body }: Fit, route: readonly CellIndex[]): boolean {
  if (!mealsMayChange(game)) return false;
  const after = [...route.toReversed(), ...body].slice(0, body.length + 1);
  const [neck, tail] = after.slice(-2) as [CellIndex, CellIndex];
  const heading = headingBetween(neck, tail);
  const isClear = (cell: CellIndex): boolean => cell >= 0 && !after.includes(cell, 1);
  if (isClear(neighbor(game, tail, heading))) return false;
  const sides = [1, 3].map((turn) => neighbor(game, tail, (heading + turn) & 3));
  return sides.some((side) => isClear(side) && !leadsTo(lattice, side, tail));
}
