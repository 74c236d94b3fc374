import { type Heading, opposite } from './direction';
import { addToCell } from './grid';
import type { CellIndex, GameState, Segment, Snake } from './state';

export const segment = (cell: CellIndex, heading: Heading): Segment => (cell << 2) | heading;

/** Counts from the head, which is 0, to the tail, which is `snake.size - 1`. */
const segmentAt = ({ ring, front }: Snake, index: number): Segment =>
  ring[(front - index) & (ring.length - 1)]!;

export const cellAt = (snake: Snake, index: number): CellIndex => segmentAt(snake, index) >> 2;

/** The heading on which the snake entered the cell of that segment. */
export const headingAt = (snake: Snake, index: number): Heading => segmentAt(snake, index) & 3;

export const lengthOf = (snake: Snake): number => snake.size + snake.coil;

/** Straight back is never allowed. A waiting snake faces its obstacle, so only its neck says where back is. */
export function canTurn(snake: Snake, heading: Heading): boolean {
  const back = opposite(heading);
  return back !== headingAt(snake, 0) && (snake.waiting || back !== snake.heading);
}

function doubleRing(snake: Snake): void {
  const ring = new Int32Array(snake.ring.length * 2);
  // With two copies in a row, the body is in one piece wherever it wrapped.
  ring.set(snake.ring);
  ring.set(snake.ring, snake.ring.length);
  snake.ring = ring;
}

export function pushHead(game: GameState, snake: Snake, head: Segment): void {
  // One slot stays spare, so the segment that the tail has just left is still in the ring.
  if (snake.size + 1 >= snake.ring.length) doubleRing(snake);
  snake.front = (snake.front + 1) & (snake.ring.length - 1);
  snake.ring[snake.front] = head;
  snake.size++;
  addToCell(game, head >> 2, 1);
}

export function dropTail(game: GameState, snake: Snake): Segment {
  const tail = segmentAt(snake, --snake.size);
  addToCell(game, tail >> 2, -1);
  return tail;
}

/** Takes a snake off the grid. Its segments stay readable. */
export function lift(game: GameState, snake: Snake): void {
  for (let index = 0; index < snake.size; index++) addToCell(game, cellAt(snake, index), -1);
}
