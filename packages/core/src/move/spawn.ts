import { cellAt, pushHead, segment } from '../state/body';
import type { Heading } from '../state/direction';
import { itemAt, takeItem } from '../state/items';
import { BRITTLE, cellOf, ITEM, neighbor, WALL } from '../state/grid';
import type { CellIndex, Game, GameState, Segment, Snake, Spawn } from '../state/state';

/** Whether a snake can start here. An item makes way for it, and a brittle wall may lie under a body. */
export const isOpen = ({ grid }: Game, cell: CellIndex): boolean =>
  cell >= 0 && (!(grid[cell]! & ~ITEM) || grid[cell] === WALL + BRITTLE);

/** The cells that snakes are about to enter. The engine starts no other snake there if it can help it. */
export const cellsAhead = (game: Game): CellIndex[] =>
  game.snakes
    .filter((snake) => snake.lives && snake.size)
    .map((snake) => neighbor(game, cellAt(snake, 0), snake.heading));

/** More than any distance: a start that keeps its heading beats one that turns, and that beats a crash. */
const PENALTY = 2000;

/** The open cell nearest to `head` from which a snake can set off, with the heading that it takes. */
export function nearestStart(game: Game, head: CellIndex, heading: Heading): Segment {
  const wanted = cellOf(game, head);
  const area = game.grid.length;
  const ahead = cellsAhead(game);
  let best = segment(head, heading);
  for (let offset = 0, least = Infinity; least && offset < area; offset++) {
    const cell = (head + offset) % area;
    const { x, y } = cellOf(game, cell);
    const distance = Math.abs(x - wanted.x) + Math.abs(y - wanted.y);
    for (let way = 0; way < 4 && distance < least && isOpen(game, cell); way++) {
      const next = neighbor(game, cell, way);
      const unsafe = !isOpen(game, next) || ahead.includes(cell) || ahead.includes(next);
      const cost = distance + PENALTY * (+(way !== heading) + 2 * +unsafe);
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
    if (item) takeItem(game, item);
    pushHead(game, snake, part);
  }
  snake.coil = coil;
  snake.heading = heading;
}

export function putSnake(game: GameState, spawn: Spawn, seat: number, spin = 0): Snake {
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
    blockedBy: undefined,
    waiting: false,
    vacated: -1,
  };
  game.snakes.push(snake);
  place(game, snake);
  return snake;
}
