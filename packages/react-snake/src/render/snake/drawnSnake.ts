import type { Cell } from '@snakekit/core';
import { cellAt, type CellIndex, type Game, type Snake } from '@snakekit/core/board';
import { max, min } from '../math';

/** The number of moves that a swallow lasts, and the cells that it travels in each. */
export const SWALLOW_MOVES = 5;
export const SWALLOW_SPEED = 1.6;

/** A snake as it is drawn. It finds the segments on a cell without a search of the body. */
export interface DrawnSnake {
  readonly game: Game;
  readonly snake: Snake;
  /** The tick of its last meal. */
  ate: number;
  /** The way from its head's cell to the food that it is looking at. */
  gaze?: Cell | undefined;
  /** How far its head has come from its last cell into its own, from 0 to 1. */
  glide: number;
  /** Catches up with any number of moves, and marks the cells that it entered or left. */
  catchUp(dirty: Set<CellIndex>): void;
  /** The cells that it lay on when it last caught up. */
  cells(): Iterable<CellIndex>;
  /** The indexes of its segments on a cell, tail first. `snake.size` stands for the one just vacated. */
  indexesOn(cell: CellIndex): number[];
}

/** A dead snake is off the board, and is seen again only once the game has ended. */
export const isShown = ({ game, snake }: DrawnSnake): boolean => snake.lives > 0 || game.status !== 'playing';

/** The segment that the tail has just left is still in the snake, one past its end. */
const vacatedCell = (snake: Snake): CellIndex | undefined =>
  snake.vacated < 0 ? undefined : cellAt(snake, snake.size);

/** Adds the cells whose shape depends on where the ends are: those at the head, the tail and a swallow. */
export function addEndCells(cells: Set<CellIndex>, { game, snake, ate }: DrawnSnake, smooth: boolean): void {
  function addRun(first: number, count: number): void {
    const end = min(first + count, snake.size);
    for (let index = max(first, 0); index < end; index++) cells.add(cellAt(snake, index));
  }
  const vacated = vacatedCell(snake);
  const sinceMeal = game.tick - ate;
  if (smooth && vacated !== undefined) cells.add(vacated);
  addRun(0, 3);
  addRun(snake.size - 2, 2);
  if (sinceMeal < SWALLOW_MOVES) addRun(Math.floor(sinceMeal * SWALLOW_SPEED), 4);
}

export function createDrawnSnake(game: Game, snake: Snake): DrawnSnake {
  // Segments are numbered as they are laid, so a number holds while its index grows.
  const cellByNumber = new Map<number, CellIndex>();
  const numbersByCell = new Map<CellIndex, number[]>();
  let newest = 0;
  let last: (Pick<Snake, 'ring' | 'front' | 'lives'> & Pick<Game, 'tick' | 'status'>) | undefined;

  /** All of them are new, unless the snake has only slid along. */
  function countNewSegments(): number {
    const { ring, front, lives, size } = snake;
    const { tick, status } = game;
    const before = last;
    last = { ring, front, lives, tick, status };
    const slid =
      ring === before?.ring &&
      lives === before.lives &&
      status === before.status &&
      tick - before.tick < ring.length;
    return slid ? min(size, (front - before.front + ring.length) % ring.length) : size;
  }

  function layNewest(cell: CellIndex): void {
    const numbers = numbersByCell.get(cell);
    cellByNumber.set(++newest, cell);
    if (numbers) numbers.push(newest);
    else numbersByCell.set(cell, [newest]);
  }

  function liftOldest(): CellIndex {
    const oldest = newest - cellByNumber.size + 1;
    const cell = cellByNumber.get(oldest)!;
    const numbers = numbersByCell.get(cell)!;
    cellByNumber.delete(oldest);
    numbers.shift();
    if (!numbers.length) numbersByCell.delete(cell);
    return cell;
  }

  const drawn: DrawnSnake = {
    game,
    snake,
    ate: -SWALLOW_MOVES,
    glide: 1,
    catchUp(dirty) {
      for (let index = countNewSegments() - 1; index >= 0; index--) {
        const cell = cellAt(snake, index);
        layNewest(cell);
        dirty.add(cell);
      }
      while (cellByNumber.size > snake.size) dirty.add(liftOldest());
    },
    cells: () => numbersByCell.keys(),
    indexesOn(cell) {
      if (!isShown(drawn)) return [];
      const indexes = numbersByCell.get(cell)?.map((number) => newest - number) ?? [];
      if (vacatedCell(snake) === cell) indexes.unshift(snake.size);
      return indexes;
    },
  };
  return drawn;
}
