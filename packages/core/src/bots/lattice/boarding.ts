import type { CellIndex, Heading } from '../../board';
import { HEADINGS, type View } from '../general/view';
import { headingBetween } from './fit';
import { type Lattice, latticesOf, leadsTo } from './lattice';
import { Rehearsal } from './rehearsal';

/** The most moves that may go against the streets, before the snake takes to them or has a meal. */
const LONGEST_APPROACH = 8;
/** Moves to try in one search, and from one approach, beyond a few per segment. */
const EFFORT = 3000;
const EFFORT_PER_APPROACH = 40;
/** Moves to try in a whole proof, times the length: a long snake that needs one seldom has one. */
const PROOF_EFFORT = 500_000;
/** For a longer snake, one search would take long enough to be seen. */
const LONGEST_SNAKE = 20_000;

/** A way to board whatever food appears: the turns up to the first meal, and every cell that it may need. */
interface Proof {
  readonly turns: Heading[];
  readonly cells: Set<CellIndex>;
}

const isStreet = (lattice: Lattice, from: CellIndex | undefined, to: CellIndex): boolean =>
  from !== undefined && from !== lattice.spare && leadsTo(lattice, from, to);

/** The search for a way to bring a snake that is off every lattice wholly onto one. */
class Boarding {
  readonly #snake: Rehearsal;
  readonly #lattices: readonly Lattice[];
  readonly #effort: number;

  constructor(snake: Rehearsal) {
    this.#snake = snake;
    this.#lattices = latticesOf(snake.game.width, snake.game.height);
    this.#effort = EFFORT + 6 * snake.length;
  }

  /**
   * Boards without eating, so that no food appears. Or eats, and can still board wherever the food
   * appears.
   */
  prove(): Proof | undefined {
    const snake = this.#snake;
    const start = snake.turns.length;
    const proofOf = (later: Iterable<CellIndex>): Proof => ({
      turns: snake.turns.slice(start),
      cells: new Set([...snake.cells.slice(start), ...later]),
    });
    if (snake.movesTried * snake.length > PROOF_EFFORT) return;

    let proof = this.search(false) ? proofOf([]) : undefined;
    const eats = (turn: Heading): boolean => {
      if (!snake.foods.has(snake.ahead(turn)) || !snake.tryTurn(turn)) return false;
      const cells = this.#proveForAnyFood();
      proof = cells && proofOf(cells);
      snake.undo();
      return !!proof;
    };
    if (!proof) this.#approach(false, () => HEADINGS.some(eats));
    snake.rewind(start);
    return proof;
  }

  /** New food matters only on a cell that a proof needs, so only those cells are tried. */
  #proveForAnyFood(): Set<CellIndex> | undefined {
    const snake = this.#snake;
    const cells = this.prove()?.cells;
    for (const cell of [...(cells ?? [])].filter((needed) => snake.isFree(needed))) {
      snake.foods.add(cell);
      const proof = this.prove();
      snake.foods.delete(cell);
      if (!proof) return;
      proof.cells.forEach((needed) => cells!.add(needed));
    }
    return cells;
  }

  /** Leaves the snake on a lattice, if it can get there as long as no more food appears. */
  search(mayEat: boolean): boolean {
    return this.#approach(mayEat, () => this.#lattices.some((lattice) => this.#driveOn(lattice, mayEat)));
  }

  #tryTurn(turn: Heading, mayEat: boolean): boolean {
    const snake = this.#snake;
    return (mayEat || !snake.foods.has(snake.ahead(turn))) && snake.tryTurn(turn);
  }

  /** Tries every short run of moves, the shortest first, until `succeeds` at the end of one. */
  #approach(mayEat: boolean, succeeds: () => boolean): boolean {
    const snake = this.#snake;
    const lastTry = snake.movesTried + this.#effort;
    const extend = (movesLeft: number): boolean => {
      if (snake.movesTried > lastTry) return false;
      if (!movesLeft) return succeeds();
      return HEADINGS.some((turn) => {
        if (!this.#tryTurn(turn, mayEat)) return false;
        if (extend(movesLeft - 1)) return true;
        snake.undo();
        return false;
      });
    };
    for (let moves = 0; moves <= LONGEST_APPROACH; moves++) if (extend(moves)) return true;
    return false;
  }

  /** Follows the streets, backing out of dead ends, until the whole snake lies on them or the game is won. */
  #driveOn(lattice: Lattice, mayEat: boolean): boolean {
    const snake = this.#snake;
    const start = snake.turns.length;
    const lastTry = snake.movesTried + EFFORT_PER_APPROACH + 3 * snake.length;
    let links = 0;
    while (isStreet(lattice, snake.cellAt(links + 1), snake.cellAt(links)!)) links++;

    for (let turn = 0; ;) {
      const moves = snake.turns.length - start;
      // Even a snake of one cell needs a move along a street, to face the right way.
      if (snake.hasWon || (snake.turns.length && links + moves >= Math.max(snake.length - 1, 1))) return true;
      if (turn < HEADINGS.length && snake.movesTried < lastTry) {
        const [from, to] = [snake.cellAt(0)!, snake.ahead(turn)];
        const drives = isStreet(lattice, from, to) && headingBetween(from, to) === turn;
        turn = drives && this.#tryTurn(turn, mayEat) ? 0 : turn + 1;
      } else if (moves) turn = snake.undo() + 1;
      else return false;
    }
  }
}

/** Turns that lead onto a lattice for certain or, failing that, with any luck. */
export function boardingRoute(view: View): Heading[] | undefined {
  const snake = new Rehearsal(view);
  if (snake.length > LONGEST_SNAKE) return;
  const boarding = new Boarding(snake);
  return boarding.prove()?.turns ?? (boarding.search(true) ? snake.turns : undefined);
}
