import { isSolid } from '../move/lookAhead';
import { putSnake } from '../move/spawn';
import { list } from '../rules/check';
import { refuse } from '../rules/error';
import {
  cellAt,
  cellOfSegment,
  countSegment,
  dropTail,
  FAINT,
  headingAt,
  isFaintAt,
  lengthOf,
  segment,
  segmentAt,
  slotOf,
} from '../state/body';
import { opposite } from '../state/direction';
import { emit } from '../state/events';
import { ITEM, NOWHERE } from '../state/grid';
import type { GameState, Snake, Spawn } from '../state/state';
import { checkCount, checkFunction, checkHeading, checkSeat, checkSnake } from './guards';

function reshaped(game: GameState, snake: Snake): void {
  snake.vacated = NOWHERE;
  emit(game, { type: 'reshape', snake: snake.index });
}

/** Adds a snake that the player in `seat` steers, with each turn rotated by `spin` quarter turns. */
export function addSnake(game: GameState, spawn: Spawn, seat: number, spin = 0): Snake {
  list(
    (part, field) => Number.isInteger(part) || refuse(field, 'a segment(cell, heading)', part),
    1,
    1e6,
  )(spawn?.segments, 'addSnake: spawn.segments');
  checkCount(spawn.coil, 'addSnake: spawn.coil');
  checkHeading(spawn.heading, 'addSnake: spawn.heading');
  checkSeat(game, seat, 'addSnake: seat');
  if (!Number.isInteger(spin)) refuse('addSnake: spin', 'a whole number', spin);
  return putSnake(game, spawn, seat, spin);
}

function setFaint(game: GameState, snake: Snake, index: number, faint: boolean): void {
  const before = segmentAt(snake, index);
  const after = faint ? before | FAINT : before & ~FAINT;
  countSegment(game, before, -1);
  snake.ring[slotOf(snake, index)] = after;
  countSegment(game, after, 1);
}

/** Sets which segments behind the head are in another plane, where they show faintly and stop no head. */
export function fade(game: GameState, snake: Snake, isFaint: (index: number) => boolean): void {
  checkFunction(isFaint, 'fade: isFaint');
  if (!checkSnake(game, snake, 'fade: snake')) return;
  for (let index = 1; index < snake.size; index++) setFaint(game, snake, index, isFaint(index));
  reshaped(game, snake);
}

/** Swaps head and tail. The snake then faces away from its new neck, and any coil lies on its new tail. */
export function reverse(game: GameState, snake: Snake): void {
  // A head is never faint.
  if (checkSnake(game, snake, 'reverse: snake')) setFaint(game, snake, snake.size - 1, false);
  const ring = new Int32Array(snake.ring.length);
  for (let index = 0; index < snake.size; index++) {
    const part = segment(cellAt(snake, index), opposite(headingAt(snake, Math.max(index - 1, 0))));
    ring[index] = isFaintAt(snake, index) ? part | FAINT : part;
  }
  snake.ring = ring;
  snake.front = snake.size - 1;
  snake.heading = headingAt(snake, 0);
  reshaped(game, snake);
}

/** Takes segments off the tail. The head always stays. */
export function shrink(game: GameState, snake: Snake, segments: number): void {
  if (!(segments >= 0)) refuse('shrink: segments', 'a number of 0 or more', segments);
  if (!checkSnake(game, snake, 'shrink: snake')) return;
  for (; segments > 0 && lengthOf(snake) > 1; segments--) {
    if (snake.coil) snake.coil--;
    else dropTail(game, snake);
  }
  reshaped(game, snake);
}

/** Adds segments as a meal does: the tail takes back the cell that it has just left, if it can. */
export function grow(game: GameState, snake: Snake, segments: number): void {
  checkCount(segments, 'grow: segments');
  checkSnake(game, snake, 'grow: snake');
  snake.coil += segments;
  if (!snake.coil || snake.vacated < 0) return;
  const cell = cellOfSegment(snake.vacated);
  if (game.grid[cell]! & ITEM || isSolid(game, cell, 0)) return;
  snake.coil--;
  snake.vacated = NOWHERE;
  countSegment(game, segmentAt(snake, snake.size++), 1);
}

/** Coils up the last segment of a body of two cells or more. That frees a cell and keeps the length. */
export function drawInTail(game: GameState, snake: Snake): void {
  if (!checkSnake(game, snake, 'drawInTail: snake')) return;
  if (snake.size < 2) refuse('drawInTail: snake.size', '2 or more', snake.size);
  dropTail(game, snake);
  snake.coil++;
  reshaped(game, snake);
}
