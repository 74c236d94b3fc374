import { type CellIndex, type Heading, lengthOf, lookAhead, neighbor, opposite } from '../../board';
import { type Lattice, leadsTo } from '../lattice/lattice';
import { HEADINGS, headingFor, NEVER, opening, openingOf, type View } from './view';

/** What to do with a cell that the search has come to. */
export type Verdict = 'enter' | 'skip' | 'stop';

/**
 * Asked about each cell that a head could try to enter on `move` and `heading`, where the body will have left
 * by move `opens`. Walls are never offered. To enter a cell that is still shut is the visitor's own risk.
 */
export type Visitor = (cell: CellIndex, move: number, opens: number, heading: Heading) => Verdict;

/** On a bigger board a search sees only this many cells, so that no move takes long. */
export const HORIZON = 4096;

export interface Limits {
  /** The most places to reach. Default `HORIZON`. */
  readonly horizon?: number;
  /** Keeps the first head to the streets of this lattice. */
  readonly streets?: Lattice | undefined;
  /** Comes to each cell once on every heading. Only so are loops found, which a mode that forbids turns needs. */
  readonly everyHeading?: boolean;
}

const ALL_HEADINGS = 0b1111;

/** A breadth-first search for all the heads of a team at once. A place is a cell and a heading for each head. */
export class Search {
  /** The number of places that the last search reached, not counting its start. */
  reached = 0;
  /** The number of the last search that reached each cell. */
  readonly #seenBy: Int32Array;
  /** The headings on which it did so, a bit for each. */
  readonly #seenOn: Uint8Array;
  #searches = 0;
  readonly #cells: CellIndex[] = [];
  readonly #headings: Heading[] = [];
  readonly #before: number[] = [0];
  readonly #turn: Heading[] = [0];

  constructor(area: number) {
    this.#seenBy = new Int32Array(area);
    this.#seenOn = new Uint8Array(area);
  }

  /** Spreads from the heads, starting with `turns`. Says whether the visitor stopped it, at place `reached`. */
  spread(view: View, turns: readonly Heading[], visit: Visitor, limits: Limits = {}): boolean {
    const { horizon = HORIZON, streets, everyHeading } = limits;
    const { game, team, heads } = view;
    const size = team.length;
    const hasModes = game.rules.modes.length > 0;
    const seenBy = this.#seenBy;
    const seenOn = this.#seenOn;
    const search = ++this.#searches;
    const cells = this.#cells;
    const headings = this.#headings;
    for (let member = 0; member < size; member++) {
      cells[member] = heads[member]!;
      headings[member] = view.headings[member]!;
    }
    this.reached = 0;

    let move = 1;
    let lastOfMove = 0;
    for (let place = 0; place <= this.reached && this.reached < horizon; place++) {
      for (const turn of place ? HEADINGS : turns) {
        const next = (this.reached + 1) * size;
        let isOpen = true;
        let stops = false;
        for (let member = 0; member < size && isOpen; member++) {
          isOpen = false;
          const snake = team[member]!;
          const from = cells[place * size + member]!;
          const came = headings[place * size + member]!;
          let heading = headingFor(snake, turn);
          if (heading === opposite(came)) break;
          let cell = neighbor(game, from, heading);
          if (streets && !member && !leadsTo(streets, from, cell)) break;
          // With no mode to ask, a move ends on the next cell.
          const asked = hasModes ? lookAhead(game, snake, heading, { to: from, heading: came }) : undefined;
          if (asked) ({ to: cell, heading } = asked);
          if (cell < 0 || (member && cell === cells[next])) break;
          if (seenBy[cell] === search) {
            if (seenOn[cell]! & (1 << heading) || this.#liesBehind(place, cell, view)) break;
          }
          const opens = asked ? openingOf(view, asked) : opening(view, cell);
          const verdict = opens === NEVER ? 'skip' : visit(cell, move, opens, heading);
          isOpen = verdict !== 'skip';
          stops ||= verdict === 'stop';
          cells[next + member] = cell;
          headings[next + member] = heading;
        }
        if (!isOpen) continue;
        this.reached++;
        this.#before[this.reached] = place;
        this.#turn[this.reached] = turn;
        if (stops) return true;
        for (let slot = next; slot < next + size; slot++) {
          const cell = cells[slot]!;
          const seen = seenBy[cell] === search ? seenOn[cell]! : 0;
          seenOn[cell] = everyHeading ? seen | (1 << headings[slot]!) : ALL_HEADINGS;
          seenBy[cell] = search;
        }
      }
      if (place === lastOfMove) {
        move++;
        lastOfMove = this.reached;
      }
    }
    return false;
  }

  /** Whether the body would still lie on `cell` after the route to a place. */
  #liesBehind(place: number, cell: CellIndex, view: View): boolean {
    for (let left = lengthOf(view.team[0]!) - 1; place && left; left--) {
      if (this.cellAt(place, view) === cell) return true;
      place = this.#before[place]!;
    }
    return false;
  }

  /** Where the first head is at a place of the last search. */
  cellAt(place: number, { team }: View): CellIndex {
    return this.#cells[place * team.length]!;
  }

  /** The cells that the first head passes on its way to a place of the last search. */
  cellsTo(place: number, view: View): CellIndex[] {
    return this.#placesTo(place).map((step) => this.cellAt(step, view));
  }

  /** The turns that lead to a place of the last search. */
  routeTo(place: number): Heading[] {
    return this.#placesTo(place).map((step) => this.#turn[step]!);
  }

  #placesTo(last: number): number[] {
    const places: number[] = [];
    for (let place = last; place; place = this.#before[place]!) places.push(place);
    return places.reverse();
  }
}
