import { cellAt, dropTail, headingAt, lengthOf, segment } from '../state/body';
import { isSolid } from '../move/collision';
import { opposite } from '../state/direction';
import { emit } from '../state/events';
import { addToCell, BODY, ITEM, SEALED } from '../state/grid';
import type { CellIndex, GameState, Item, Snake } from '../state/state';

function reshaped(game: GameState, snake: Snake): void {
  snake.vacated = -1;
  emit(game, { type: 'reshape', snake: snake.index });
}

/** Swaps head and tail. The snake then faces away from its new neck, and any coil lies on its new tail. */
export function reverse(game: GameState, snake: Snake): void {
  const ring = new Int32Array(snake.ring.length);
  for (let index = 0; index < snake.size; index++) {
    ring[index] = segment(cellAt(snake, index), opposite(headingAt(snake, Math.max(index - 1, 0))));
  }
  snake.ring = ring;
  snake.front = snake.size - 1;
  snake.heading = headingAt(snake, 0);
  reshaped(game, snake);
}

/** Takes segments off the tail. The head always stays. */
export function shrink(game: GameState, snake: Snake, segments: number): void {
  for (; segments > 0 && lengthOf(snake) > 1; segments--) {
    if (snake.coil) snake.coil--;
    else dropTail(game, snake);
  }
  reshaped(game, snake);
}

/** Adds segments as a meal does: the tail takes back the cell that it has just left, if it can. */
export function grow(game: GameState, snake: Snake, segments: number): void {
  snake.coil += segments;
  const cell = snake.vacated >> 2;
  if (!snake.coil || cell < 0 || game.grid[cell]! & ITEM || isSolid(game, cell, game.grid[cell]! & BODY))
    return;
  snake.coil--;
  snake.size++;
  snake.vacated = -1;
  addToCell(game, cell, 1);
}

/** Coils up the last segment of a body of two cells or more. That frees a cell and keeps the length. */
export function drawInTail(game: GameState, snake: Snake): void {
  dropTail(game, snake);
  snake.coil++;
  reshaped(game, snake);
}

/** Moves an item to a free cell. */
export function moveItem(game: GameState, item: Item, cell: CellIndex): void {
  addToCell(game, item.cell, -ITEM);
  addToCell(game, cell, ITEM);
  item.cell = cell;
}

/** Gives up a free cell for good: it gets no food, and a win does not need it. */
export function seal(game: GameState, cell: CellIndex): void {
  addToCell(game, cell, SEALED);
  game.room--;
}
