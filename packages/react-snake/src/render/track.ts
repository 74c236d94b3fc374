import type { Cell } from '@snakekit/core';
import { cellAt, type CellIndex, type Game, type Snake } from '@snakekit/core/board';
import { max, min } from './math';
import type { Skin } from './skin';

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
  gaze?: Cell;
  /** How far its head has come from its last cell into its own, from 0 to 1. */
  glide: number;
  skin?: Skin;
  /** Catches up with any number of moves, and marks the cells that it entered or left. Adds those that change as it glides to `lively`. */
  follow(all: boolean, lively: Set<CellIndex>): void;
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
  let seen: Pick<Snake, 'ring' | 'front' | 'lives'> & Pick<Game, 'tick' | 'status'>;

  /** Adds the cells of a run of segments to a set, as far as the snake has them. */
  function addRun(list: Set<CellIndex>, first: number, count: number): void {
    const end = min(first + count, snake.size);
    for (let index = max(first, 0); index < end; index++) list.add(cellAt(snake, index));
  }

  const track: Track = {
    game,
    snake,
    ate: -SWALLOW_MOVES,
    glide: 1,
    follow(all, lively) {
      const { ring, front, lives, size, vacated } = snake;
      const { tick, status } = game;
      if (all) track.skin = undefined;
      const slid =
        !all &&
        ring === seen?.ring &&
        lives === seen.lives &&
        status === seen.status &&
        tick - seen.tick < ring.length;
      for (let index = slid ? min(size, (front - seen.front) & (ring.length - 1)) : size; index--;) {
        const cell = cellAt(snake, index);
        cells.set(++newest, cell);
        if (!numbers.get(cell)?.push(newest)) numbers.set(cell, [newest]);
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
      seen = { ring, front, lives, tick, status };

      const sinceMeal = tick - track.ate;
      if (vacated >= 0) lively.add(vacated >> 2);
      addRun(lively, 0, 3);
      addRun(lively, size - 2, 2);
      if (sinceMeal < SWALLOW_MOVES) addRun(lively, (sinceMeal * SWALLOW_SPEED) | 0, 4);
    },
    on(cell) {
      const indexes = numbers.get(cell)?.map((number) => newest - number) ?? [];
      if (snake.vacated >> 2 === cell) indexes.unshift(snake.size);
      return isShown(track) ? indexes : [];
    },
  };
  return track;
}
