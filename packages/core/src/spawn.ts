import { lay, segment } from './body';
import { itemAt, removeItem } from './food';
import { cellOf, ITEM, neighbor } from './grid';
import type { CellIndex, Game, GameState, Snake, Spawn } from './state';

/** An item is no obstacle: it makes way for a snake. */
export const isOpen = (game: Game, cell: CellIndex): boolean => cell >= 0 && !(game.grid[cell]! & ~ITEM);

/** The spawn itself if it is clear; otherwise its length coiled on the nearest open cell, facing a way out. */
export function clearSpawn(game: Game, spawn: Spawn): Spawn {
  const { segments, coil } = spawn;
  if (segments.every((part) => isOpen(game, part >> 2))) return spawn;

  let head = segments[0]! >> 2;
  const wanted = cellOf(game, head);
  for (let cell = 0, nearest = Infinity; cell < game.grid.length; cell++) {
    const distance =
      Math.abs((cell % game.width) - wanted.x) + Math.abs(Math.floor(cell / game.width) - wanted.y);
    if (distance < nearest && isOpen(game, cell)) [head, nearest] = [cell, distance];
  }
  const heading =
    [0, 1, 3, 2]
      .map((spin) => (spawn.heading + spin) & 3)
      .find((way) => isOpen(game, neighbor(game, head, way))) ?? spawn.heading;
  return { segments: [segment(head, heading)], coil: coil + segments.length - 1, heading };
}

/** Puts a snake that is off the grid at its start. */
export function place(game: GameState, snake: Snake): void {
  const { segments, coil, heading } = clearSpawn(game, snake.spawn);
  for (const part of segments) {
    const item = itemAt(game, part >> 2);
    if (item) removeItem(game, item);
  }
  lay(game, snake, segments);
  snake.coil = coil;
  snake.heading = heading;
}

/** Adds a snake that the player in `seat` steers, with each turn rotated by `spin` quarter turns. */
export function addSnake(game: GameState, spawn: Spawn, seat: number, spin = 0): Snake {
  const snake: Snake = {
    index: game.snakes.length,
    seat,
    spin,
    spawn: clearSpawn(game, spawn),
    ring: new Int32Array(16),
    front: 0,
    size: 0,
    coil: 0,
    heading: 0,
    score: 0,
    eaten: 0,
    lives: game.rules.lives,
    target: -1,
    blocked: undefined,
    waiting: false,
    vacated: -1,
  };
  game.snakes.push(snake);
  place(game, snake);
  return snake;
}
