import type { Game } from '../../index';
import { Budget } from './budget';
import { Search } from './search';

/** Working memory for one size of board. Nothing in it outlasts a decision. */
export interface Senses {
  readonly budget: Budget;
  readonly search: Search;
  /** For the view of the real position. */
  readonly present: Int32Array;
  /** For an imagined position, or a rival's view. */
  readonly other: Int32Array;
  /** For the move on which rivals can get to each cell. */
  readonly claims: Int32Array;
}

function createSenses(area: number): Senses {
  const budget = new Budget();
  const perCell = (): Int32Array => new Int32Array(area);
  return {
    budget,
    search: new Search(area, budget),
    present: perCell(),
    other: perCell(),
    claims: perCell(),
  };
}

/** Senses for a new decision, which may do so much `work`. They are the `last` ones if those fit the board. */
export function sensesFor(game: Game, last: Senses | undefined, work: number): Senses {
  const area = game.grid.length;
  const senses = last?.present.length === area ? last : createSenses(area);
  senses.budget.left = work;
  return senses;
}
