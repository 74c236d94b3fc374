import { cellAt, type CellIndex, type Game, type Snake } from '@snakekit/core/board';
import type { Way } from './around';
import { clamp, min } from './math';

/** The number of cells over which a tail tapers. */
export const TAPER = 1.5;

/** The number of moves that a swallow lasts, and the cells that it travels in each. */
export const SWALLOW_MOVES = 5;
export const SWALLOW_SPEED = 1.6;

/** Follows one snake, so that the segments on a cell are found without a search of its body. */
export interface Track {
  game: Game;
  snake: Snake;
  /** The tick of its last meal. */
  ate: number;
  /** The way from its head's cell to the food that it is looking at. */
  gaze?: Way;
  /** Catches up with any number of moves, and marks the cells that it entered or left. Gives those that change as it glides. */
  follow(all: boolean): CellIndex[];
  /** The indexes of its segments on a cell, tail first. `snake.size` stands for the one just vacated. */
  on(cell: CellIndex): number[];
}

/** A dead snake is off the board, and is seen again only once the game has ended. */
export const isShown = ({ game, snake }: Track): boolean => snake.lives > 0 || game.status !== 'playing';

export function createTrack(dirty: Set<CellIndex>, game: Game, snake: Snake): Track {
  // Segments are numbered as they are laid, so a number holds while its index grows.
  const cells = new Map<number, CellIndex>();
  const numbers = new Map<CellIndex, number[]>();
  let newest = 0;
  let seen: Snake & Pick<Game, 'tick' | 'status'>;

  /** The cells of a run of segments, as far as the snake has them. */
  const run = (first: number, count: number): CellIndex[] =>
    Array.from({ length: count }, (_, offset) =>
      cells.get(newest - clamp(first + offset, 0, snake.size - 1))!,
    );

  const track: Track = {
    game,
    snake,
    ate: -SWALLOW_MOVES,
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

      const sinceMeal = tick - track.ate;
      return [
        ...(vacated < 0 ? [] : [vacated >> 2]),
        ...run(0, 3),
        ...run(size - 2, 2),
        ...run((sinceMeal * SWALLOW_SPEED) | 0, sinceMeal < SWALLOW_MOVES ? 4 : 0),
      ];
    },
    on(cell) {
      const indexes = numbers.get(cell)?.map((number) => newest - number) ?? [];
      if (snake.vacated >> 2 === cell) indexes.unshift(snake.size);
      return isShown(track) ? indexes : [];
    },
  };
  return track;
}
