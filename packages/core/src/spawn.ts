import { pushHead, segment } from './body';
import type { Heading } from './direction';
import { itemAt, removeItem } from './food';
import { cellOf, ITEM, neighbor } from './grid';
import type { CellIndex, Game, GameState, Segment, Snake, Spawn } from './state';

/** An item is no obstacle: it makes way for a snake. */
export const isOpen = (game: Game, cell: CellIndex): boolean => cell >= 0 && !(game.grid[cell]! & ~ITEM);

/** More than any distance: a start that keeps its heading beats one that turns, and that beats a dead end. */
const PENALTY = 2000;

/** The open cell nearest to `head` from which a snake can set off, with the heading that it takes. */
export function nearestStart(game: Game, head: CellIndex, heading: Heading): Segment {
  const wanted = cellOf(game, head);
  const area = game.grid.length;
  let best = segment(head, heading);
  for (let offset = 0, least = Infinity; least && offset < area; offset++) {
    const cell = (head + offset) % area;
    const { x, y } = cellOf(game, cell);
    const distance = Math.abs(x - wanted.x) + Math.abs(y - wanted.y);
    for (let way = 0; way < 4 && distance < least && isOpen(game, cell); way++) {
      const cost = distance + PENALTY * (+(way !== heading) + 2 * +!isOpen(game, neighbor(game, cell, way)));
      if (cost < least) [best, least] = [segment(cell, way), cost];
    }
  }
  return best;
}

/** The spawn itself if it is clear; otherwise its length, coiled nearby. */
function clearSpawn(game: Game, spawn: Spawn): Spawn {
  const { segments, coil, heading } = spawn;
  if (segments.every((part) => isOpen(game, part >> 2))) return spawn;
  const head = nearestStart(game, segments[0]! >> 2, heading);
  return { segments: [head], coil: coil + segments.length - 1, heading: head & 3 };
}

/** Puts a snake that is off the grid at its start. */
export function place(game: GameState, snake: Snake): void {
  const { segments, coil, heading } = clearSpawn(game, snake.spawn);
  snake.size = 0;
  for (let index = segments.length; index--;) {
    const part = segments[index]!;
    const item = itemAt(game, part >> 2);
    if (item) removeItem(game, item);
    pushHead(game, snake, part);
  }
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
