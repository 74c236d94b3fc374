import type { Game } from '../../index';
import { Search } from './search';

/** Working memory for one size of board. Nothing in it outlasts a decision. */
export interface Senses {
  readonly search: Search;
  /** For the view of the real position. */
  readonly present: Int32Array;
  /** For an imagined position, or a rival's view. */
  readonly other: Int32Array;
  /** For the move on which rivals can get to each cell. */
  readonly claims: Int32Array;
}

export function sensesFor({ grid: { length } }: Game, last: Senses | undefined): Senses {
  if (last?.present.length === length) return last;
  const perCell = (): Int32Array => new Int32Array(length);
  return { search: new Search(length), present: perCell(), other: perCell(), claims: perCell() };
}
