import type { Game } from '@snakekit/core';
import { cellAt, type CellIndex, type Item, type Snake } from '@snakekit/core/board';
import { min } from './math';
import type { Stage } from './stage';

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
  /** Takes in the game's last move. */
  follow(): void;
  /** The indexes of its segments on a cell, tail first. `snake.size` stands for the one just vacated. */
  on(cell: CellIndex): number[];
  /** Marks the cells that change as it glides, or all of its cells. */
  touch(all?: boolean): void;
}

export function createTrack({ dirty }: Stage, game: Game, snake: Snake): Track {
  /** For each cell, the values that `moves` had as the head entered it. */
  const visits = new Map<CellIndex, number[]>();
  let moves = 0;
  let tick = game.tick;
  let moving: CellIndex[] = [];

  function visit(index: number): void {
    const cell = cellAt(snake, index);
    visits.set(cell, [...(visits.get(cell) ?? []), moves - index]);
    dirty.add(cell);
  }

  function layOut(): void {
    for (const cell of visits.keys()) dirty.add(cell);
    visits.clear();
    for (let index = snake.size; index--;) visit(index);
  }

  function findMoving(): void {
    const add = (first: number, count: number): void => {
      for (let index = first; index < min(first + count, snake.size); index++) {
        if (index >= 0) moving.push(cellAt(snake, index));
      }
    };
    const sinceMeal = tick - track.ate;
    track.touch();
    moving = snake.vacated < 0 ? [] : [snake.vacated >> 2];
    add(0, 3);
    add(snake.size - TAPER - 1, TAPER + 1);
    if (sinceMeal < SWALLOW_MOVES) add(Math.floor(sinceMeal * SWALLOW_SPEED) - 1, 5);
    track.touch();
  }

  const track: Track = {
    game,
    snake,
    ate: -Infinity,
    follow() {
      if (tick === game.tick) return;
      tick = game.tick;
      let reshaped;
      for (const event of game.events) {
        if (event.type === 'eat' && event.snake === snake.index) track.ate = tick;
        if (event.type === 'crash' || event.type === 'end' || event.type === 'reshape') reshaped = true;
      }
      if (reshaped) layOut();
      else if (snake.lives && !snake.waiting) {
        const left = visits.get(snake.vacated >> 2);
        left?.shift();
        if (!left?.length) visits.delete(snake.vacated >> 2);
        moves++;
        visit(0);
      }
      findMoving();
    },
    on(cell) {
      const indexes = visits.get(cell)?.map((move) => moves - move) ?? [];
      if (snake.vacated >> 2 === cell) indexes.unshift(snake.size);
      return snake.lives || game.status !== 'playing' ? indexes : [];
    },
    touch(all) {
      for (const cell of all ? [...moving, ...visits.keys()] : moving) dirty.add(cell);
    },
  };
  layOut();
  findMoving();
  return track;
}
