import { type Heading, opposite } from './direction';
import { addToCell } from './grid';
import type { CellIndex, Game, GameState, Segment, Snake } from './state';

/** Marks a segment in the ring that every head may cross. It lies above the bits of the largest cell. */
export const FAINT = 1 << 24;

export const segment = (cell: CellIndex, heading: Heading): Segment => (cell << 2) | heading;

export const cellOfSegment = (part: Segment): CellIndex => (part & ~FAINT) >> 2;

export const headingOfSegment = (part: Segment): Heading => part & 3;

/** Where a segment is in the ring. `index` counts from the head, which is 0, to the tail, `snake.size - 1`. */
export const slotOf = ({ ring, front }: Snake, index: number): number => (front - index) & (ring.length - 1);

export const segmentAt = (snake: Snake, index: number): Segment => snake.ring[slotOf(snake, index)]!;

export const cellAt = (snake: Snake, index: number): CellIndex => cellOfSegment(segmentAt(snake, index));

/** The heading on which the snake entered the cell of that segment. */
export const headingAt = (snake: Snake, index: number): Heading => headingOfSegment(segmentAt(snake, index));

/** Whether a segment is in another plane, where it stops no head. */
export const isFaintAt = (snake: Snake, index: number): boolean => segmentAt(snake, index) >= FAINT;

export const lengthOf = (snake: Snake): number => snake.size + snake.coil;

/** The snakes that one player steers. */
export const snakesOf = (game: Game, seat: number): Snake[] =>
  game.snakes.filter((snake) => snake.seat === seat);

/** Straight back is never allowed. A waiting snake faces its obstacle, so only its neck says where back is. */
export function canTurn(snake: Snake, heading: Heading): boolean {
  const back = opposite(heading);
  return back !== headingAt(snake, 0) && (snake.waiting || back !== snake.heading);
}

function countFaint({ faint }: GameState, cell: CellIndex, change: number): void {
  const count = (faint.get(cell) ?? 0) + change;
  if (count) faint.set(cell, count);
  else faint.delete(cell);
}

/** Counts a segment onto its cell with 1, or off it with -1. */
export function countSegment(game: GameState, part: Segment, change: 1 | -1): void {
  addToCell(game, cellOfSegment(part), change);
  if (part >= FAINT) countFaint(game, cellOfSegment(part), change);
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
  snake.front = slotOf(snake, -1);
  snake.ring[snake.front] = head;
  snake.size++;
  addToCell(game, head >> 2, 1);
}

export function dropTail(game: GameState, snake: Snake): Segment {
  const tail = segmentAt(snake, --snake.size);
  countSegment(game, tail, -1);
  return tail & ~FAINT;
}

/** Takes a snake off the grid. Its segments stay readable. */
export function lift(game: GameState, snake: Snake): void {
  for (let index = 0; index < snake.size; index++) countSegment(game, segmentAt(snake, index), -1);
}
