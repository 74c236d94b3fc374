import { cellAt, type CellIndex, type Game, type Item, type Snake } from '@snakekit/core/board';
import { max, min } from './math';

/** The number of cells over which a tail tapers. */
export const TAPER = 2;

/** The number of moves that a swallow lasts, and the cells that it travels in each. */
export const SWALLOW_MOVES = 5;
export const SWALLOW_SPEED = 1.6;

/** Follows one snake, so that the segments on a cell are found without a search of its body. */
export interface Track {
  game: Game;
  snake: Snake;
  /** The tick of its last meal. */
  ate: number;
  /** The food that it is looking at. */
  prey?: Item;
  /** The cells that change as it glides. */
  moving: CellIndex[];
  /** Catches up with any number of moves, and marks the cells that it entered or left. */
  follow(all: boolean): void;
  /** The indexes of its segments on a cell, tail first. `snake.size` stands for the one just vacated. */
  on(cell: CellIndex): number[];
}

export function createTrack(dirty: Set<CellIndex>, game: Game, snake: Snake): Track {
  // Segments are numbered as they are laid, so a number holds while its index grows.
  const cells = new Map<number, CellIndex>();
  const numbers = new Map<CellIndex, number[]>();
  let newest = 0;
  let seen: Snake & Pick<Game, 'tick' | 'status'>;

  function addMoving(first: number, count: number): void {
    for (let index = max(first, 0); index < min(first + count, snake.size); index++) {
      track.moving.push(cellAt(snake, index));
    }
  }

  const track: Track = {
    game,
    snake,
    ate: -Infinity,
    moving: [],
    follow(all) {
      const { ring, front, lives, size, vacated } = snake;
      const { tick, status } = game;
      const slid =
        !all &&
        ring === seen?.ring &&
        lives === seen.lives &&
        status === seen.status &&
        tick - seen.tick < ring.length;
      for (let index = slid ? min(size, (front - seen.front) & (ring.length - 1)) : size; index--;) {
        const cell = cellAt(snake, index);
        cells.set(++newest, cell);
        numbers.set(cell, [...(numbers.get(cell) ?? []), newest]);
        dirty.add(cell);
      }
      while (cells.size > size) {
        const oldest = newest - cells.size + 1;
        const cell = cells.get(oldest)!;
        cells.delete(oldest);
        numbers.get(cell)!.shift();
        if (!numbers.get(cell)!.length) numbers.delete(cell);
        dirty.add(cell);
      }
      seen = { ...snake, tick, status };

      track.moving = vacated < 0 ? [] : [vacated >> 2];
      addMoving(0, 3);
      addMoving(size - TAPER - 1, TAPER + 1);
      if (tick - track.ate < SWALLOW_MOVES) addMoving((((tick - track.ate) * SWALLOW_SPEED) | 0) - 1, 5);
    },
    on(cell) {
      const indexes = numbers.get(cell)?.map((number) => newest - number) ?? [];
      if (snake.vacated >> 2 === cell) indexes.unshift(snake.size);
      return snake.lives || game.status !== 'playing' ? indexes : [];
    },
  };
  return track;
}
