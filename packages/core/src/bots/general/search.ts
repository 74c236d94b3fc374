import { type CellIndex, type Heading, lengthOf, lookAhead, neighbor, opposite } from '../../board';
import { type Lattice, leadsTo } from '../lattice/lattice';
import { type Budget, priceOfAsking } from './budget';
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

/** The most places that a search reaches, as a rule. Every snake on the board takes a share. */
export const horizonOf = ({ game }: View): number => Math.floor(HORIZON / game.snakes.length);

export interface Limits {
  /** The most places to reach. */
  readonly horizon?: number;
  /** Keeps the first head to the streets of this lattice. */
  readonly streets?: Lattice | undefined;
  /**
   * Each head comes to each cell once on every heading. Only so are loops found, which a mode that forbids turns
   * needs, and routes on which a portal shifts one head of a team.
   */
  readonly thorough?: boolean;
  /** Asks the modes about the first move only. */
  readonly rough?: boolean;
}

/** A head has this many ways on. */
const EXITS = 3;
/** The work of looking back at one place. */
const GLANCE = 0.2;

/** A bit for one head of a team on one heading. */
const bitOf = (member: number, heading: Heading): number => 1 << (4 * member + heading);

/**
 * A breadth-first search for all the heads of a team at once. A place is a cell and a heading for each head.
 * It spends up to half of the budget on asking the modes, and beyond that takes every move to end on the next cell.
 */
export class Search {
  /** The number of places that the last search reached, not counting its start. */
  reached = 0;
  /** The number of the last search that reached each cell. */
  readonly #seenBy: Int32Array;
  /** The heads and headings with which it did so. */
  readonly #seenOn: Int32Array;
  readonly #budget: Budget;
  #searches = 0;
  readonly #cells: CellIndex[] = [];
  readonly #headings: Heading[] = [];
  readonly #before: number[] = [0];
  readonly #turn: Heading[] = [0];

  constructor(area: number, budget: Budget) {
    this.#budget = budget;
    this.#seenBy = new Int32Array(area);
    this.#seenOn = new Int32Array(area);
  }

  /** Spreads from the heads, starting with `turns`. Says whether the visitor stopped it, at place `reached`. */
  spread(view: View, turns: readonly Heading[], visit: Visitor, limits: Limits = {}): boolean {
    const { horizon = horizonOf(view), streets, thorough, rough } = limits;
    const { game, team, heads } = view;
    const size = team.length;
    const budget = this.#budget;
    const askingPrice = priceOfAsking(game);
    const reserve = rough ? Infinity : Math.abs(budget.left) / 2;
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
      const asks = game.rules.modes.length > 0 && (!place || budget.left > reserve);
      budget.spend(EXITS * size * (asks ? askingPrice : 1));
      for (const turn of place ? HEADINGS : turns) {
        const next = (this.reached + 1) * size;
        let isOpen = true;
        let isNew = false;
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
          const asked = asks ? lookAhead(game, snake, heading, { to: from, heading: came }) : undefined;
          if (asked) ({ to: cell, heading } = asked);
          if (cell < 0 || (member && cell === cells[next])) break;
          const seen = seenBy[cell] === search ? seenOn[cell]! : 0;
          if (seen && !thorough) break;
          isNew ||= !(seen & bitOf(member, heading));
          if (!isNew && member === size - 1) break;
          if (seen && this.#liesBehind(place, cell, view)) break;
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
        for (let member = 0; member < size; member++) {
          const cell = cells[next + member]!;
          const seen = seenBy[cell] === search ? seenOn[cell]! : 0;
          seenOn[cell] = seen | bitOf(member, headings[next + member]!);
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

  /** Whether a body of the team would still lie on `cell` after the route to a place. */
  #liesBehind(place: number, cell: CellIndex, { team }: View): boolean {
    for (let left = lengthOf(team[0]!) - 1; place && left; left--) {
      this.#budget.spend(GLANCE);
      for (let member = 0; member < team.length; member++) {
        if (this.#cells[place * team.length + member] === cell) return true;
      }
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
