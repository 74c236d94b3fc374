import {
  canTurn,
  cellAt,
  type CellIndex,
  type Heading,
  lengthOf,
  neighbor,
  opposite,
  type Snake,
} from '../../board';
import type { Game } from '../../index';
import type { View } from '../general/view';

/** A lone snake on an open board that tries out moves and takes them back. It writes over its view. */
export class Rehearsal {
  readonly game: Game;
  readonly turns: Heading[] = [];
  /** The cells that `turns` lead to. */
  readonly cells: CellIndex[] = [];
  /** The food that is left. A search may imagine more. */
  readonly foods: Set<CellIndex>;
  movesTried = 0;
  readonly #snake: Snake;
  readonly #opens: Int32Array;
  readonly #history: { opens: number; ate: boolean }[] = [];
  #grown = 0;

  constructor({ game, team, opens }: View) {
    this.game = game;
    this.foods = new Set(game.items.filter((item) => item.growth).map((item) => item.cell));
    this.#snake = team[0]!;
    this.#opens = opens;
  }

  get length(): number {
    return lengthOf(this.#snake) + this.#grown;
  }

  get hasWon(): boolean {
    return this.length >= Math.min(this.game.rules.winLength, this.game.room);
  }

  /**
   * Counts from the head, back along the moves tried and on into the real body. Past its tail there is
   * none.
   */
  cellAt(index: number): CellIndex | undefined {
    const real = index - this.cells.length;
    if (real < 0) return this.cells[-1 - real];
    return real < this.#snake.size ? cellAt(this.#snake, real) : undefined;
  }

  ahead(turn: Heading): CellIndex {
    return neighbor(this.game, this.cellAt(0)!, turn);
  }

  #isCovered(cell: CellIndex, move: number): boolean {
    const opens = this.#opens[cell]!;
    return opens > 0 && opens + this.#grown > move;
  }

  isFree(cell: CellIndex): boolean {
    return !this.foods.has(cell) && !this.#isCovered(cell, this.turns.length);
  }

  /** Makes the move if it is legal. */
  tryTurn(turn: Heading): boolean {
    const last = this.turns.at(-1);
    const move = this.turns.length + 1;
    const cell = this.ahead(turn);
    if (last === undefined ? !canTurn(this.#snake, turn) : turn === opposite(last)) return false;
    if (cell < 0 || this.#isCovered(cell, move)) return false;
    const ate = this.foods.delete(cell);
    if (ate) this.#grown++;
    this.movesTried++;
    this.turns.push(turn);
    this.cells.push(cell);
    this.#history.push({ opens: this.#opens[cell]!, ate });
    this.#opens[cell] = move + lengthOf(this.#snake);
    return true;
  }

  /** Takes back the last move, and gives its turn. */
  undo(): Heading {
    const cell = this.cells.pop()!;
    const { opens, ate } = this.#history.pop()!;
    this.#opens[cell] = opens;
    if (ate) {
      this.foods.add(cell);
      this.#grown--;
    }
    return this.turns.pop()!;
  }

  /** Takes back all but the first `moves` moves. */
  rewind(moves: number): void {
    while (this.turns.length > moves) this.undo();
  }
}
