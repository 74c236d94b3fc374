import { cellAt, cellOfSegment, headingOfSegment, pushHead, segment } from '../state/body';
import type { Heading } from '../state/direction';
import { itemAt, takeItem } from '../state/items';
import { BRITTLE, cellOf, ITEM, neighbor, NOWHERE, WALL } from '../state/grid';
import type { CellIndex, Game, GameState, Segment, Snake, Spawn } from '../state/state';
import { SURVEYED } from '../state/work';

/** Whether a snake can start here. An item makes way for it, and a brittle wall may lie under a body. */
export const isOpen = ({ grid }: Game, cell: CellIndex): boolean =>
  cell >= 0 && (!(grid[cell]! & ~ITEM) || grid[cell] === WALL + BRITTLE);

/** What an error says of a cell that has to be open. */
export const OPEN = 'on the board and clear of walls, portals and snakes, itself included';

/** The cells that snakes are about to enter. The engine starts no other snake there if it can help it. */
export const cellsAhead = (game: Game): CellIndex[] =>
  game.snakes
    .filter((snake) => snake.lives && snake.size)
    .map((snake) => neighbor(game, cellAt(snake, 0), snake.heading));

function distanceBetween(game: Game, from: CellIndex, to: CellIndex): number {
  const [a, b] = [cellOf(game, from), cellOf(game, to)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/**
 * The open cell and heading of least cost, with ties going to the first from `head` on. A start costs its
 * distance from `head` and its `penalty`. `leastPenalty` spares the work on a cell that cannot win.
 */
export function cheapestStart(
  game: GameState,
  head: CellIndex,
  penalty: (cell: CellIndex, heading: Heading) => number,
  leastPenalty?: (cell: CellIndex) => number,
): Segment | undefined {
  const area = game.grid.length;
  let best: Segment | undefined;
  let least = Infinity;
  for (let offset = 0; least > 0 && offset < area; offset++) {
    const cell = (head + offset) % area;
    game.searched++;
    if (!isOpen(game, cell)) continue;
    const distance = distanceBetween(game, head, cell);
    if (distance + (leastPenalty?.(cell) ?? 0) >= least) continue;
    game.searched += SURVEYED;
    for (let heading = 0; heading < 4; heading++) {
      const cost = distance + penalty(cell, heading);
      if (cost >= least) continue;
      best = segment(cell, heading);
      least = cost;
    }
  }
  return best;
}

// The penalties of a start. Each is more than any distance and all the lesser ones together.
export const TURNING = 2000;
export const CROWDING = 4000;
export const CRASHING = 8000;

/** The open cell nearest to `head` from which a snake can set off, with the heading that it takes. */
export function nearestStart(game: GameState, head: CellIndex, wanted: Heading): Segment {
  const ahead = cellsAhead(game);
  const penalty = (cell: CellIndex, heading: Heading): number => {
    const next = neighbor(game, cell, heading);
    const crashes = !isOpen(game, next) || ahead.includes(cell) || ahead.includes(next);
    return (heading === wanted ? 0 : TURNING) + (crashes ? CRASHING : 0);
  };
  return cheapestStart(game, head, penalty) ?? segment(head, wanted);
}

/** The spawn itself if it is clear; otherwise its length, coiled nearby. */
function clearSpawn(game: GameState, spawn: Spawn): Spawn {
  const { segments, coil, heading } = spawn;
  if (segments.every((part) => isOpen(game, cellOfSegment(part)))) return spawn;
  const head = nearestStart(game, cellOfSegment(segments[0]!), heading);
  return { segments: [head], coil: coil + segments.length - 1, heading: headingOfSegment(head) };
}

/** Puts a snake that is off the grid at its start, or at another. */
export function place(game: GameState, snake: Snake, spawn = snake.spawn): void {
  const { segments, coil, heading } = clearSpawn(game, spawn);
  snake.size = 0;
  for (const part of [...segments].reverse()) {
    const item = itemAt(game, cellOfSegment(part));
    // Food that would not be replaced stays under the snake.
    if (item && game.rules.restock) takeItem(game, item);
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
    target: NOWHERE,
    blocked: undefined,
    blockedBy: undefined,
    waiting: false,
    vacated: NOWHERE,
  };
  game.snakes.push(snake);
  place(game, snake);
  return snake;
}
