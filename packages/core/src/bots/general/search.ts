import { type CellIndex, destination, type Heading, opposite } from '../../board';
import { HEADINGS, NEVER, opening, type View } from './view';

/** What to do with a cell that the search has come to. */
export type Verdict = 'enter' | 'skip' | 'stop';

/**
 * Asked about each cell that a head could try to enter on `move`, where the body will have left by move
 * `opens`. Walls are never offered. To enter a cell that is still shut is the visitor's own risk.
 */
type Visitor = (cell: CellIndex, move: number, opens: number) => Verdict;

/** On a bigger board a search sees only this many cells, so that no move takes long. */
export const HORIZON = 4096;

/** A breadth-first search for all the heads of a team at once, through portals and wrapping edges. */
export class Search {
  /** The number of places that the last search reached, not counting its start. */
  reached = 0;
  /** The number of the last search that reached each cell. */
  readonly #seenBy: Int32Array;
  #searches = 0;
  /** A place is a cell for each head. */
  readonly #cells: CellIndex[] = [];
  readonly #before: number[] = [0];
  readonly #turn: Heading[] = [0];

  constructor(area: number) {
    this.#seenBy = new Int32Array(area);
  }

  /**
   * Spreads from the heads, starting with `turns`. Says whether the visitor stopped it, at place
   * `reached`.
   */
  spread(view: View, turns: readonly Heading[], visit: Visitor, horizon = HORIZON): boolean {
    const { game, team, heads } = view;
    const size = team.length;
    const seenBy = this.#seenBy;
    const search = ++this.#searches;
    const cells = this.#cells;
    heads.forEach((head, member) => (cells[member] = head));
    let last = (this.reached = 0);

    for (let place = 0, move = 1, lastOfMove = 0; place <= last && last < horizon; place++) {
      const back = place ? opposite(this.#turn[place]!) : -1;
      for (const turn of place ? HEADINGS : turns) {
        if (turn === back) continue;
        const next = (last + 1) * size;
        let verdict: Verdict = 'enter';
        let stops = false;
        for (let member = 0; member < size && verdict !== 'skip'; member++) {
          const cell = destination(game, cells[place * size + member]!, (turn + team[member]!.spin) & 3);
          const opens =
            cell < 0 || seenBy[cell] === search || (member && cell === cells[next])
              ? NEVER
              : opening(view, cell);
          verdict = opens === NEVER ? 'skip' : visit(cell, move, opens);
          stops ||= verdict === 'stop';
          cells[next + member] = cell;
        }
        if (verdict === 'skip') continue;
        this.#before[++last] = place;
        this.#turn[last] = turn;
        this.reached = last;
        if (stops) return true;
        for (let member = 0; member < size; member++) seenBy[cells[next + member]!] = search;
      }
      if (place === lastOfMove) [move, lastOfMove] = [move + 1, last];
    }
    return false;
  }

  /** Where the first head is at a place of the last search. */
  cellAt(place: number, { team }: View): CellIndex {
    return this.#cells[place * team.length]!;
  }

  /** The turns that lead to a place of the last search. */
  routeTo(place: number): Heading[] {
    const route: Heading[] = [];
    for (; place; place = this.#before[place]!) route.push(this.#turn[place]!);
    return route.reverse();
  }
}
