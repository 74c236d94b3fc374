// The engine's own calls are right by construction. A mode's come through these.
import { ofType, whole } from '../rules/check';
import { refuse } from '../rules/error';
import { itemAt } from '../state/items';
import type { CellIndex, Game, Item, Snake } from '../state/state';

export const checkCount = /* @__PURE__ */ whole(0, 1e6);
export const checkHeading = /* @__PURE__ */ whole(0, 3);
export const checkFunction = /* @__PURE__ */ ofType('function');

export function checkCell({ grid }: Game, cell: CellIndex, field: string): void {
  if (typeof cell !== 'number' || grid[cell] === undefined) {
    refuse(field, `a cell of the board, from 0 to ${grid.length - 1}`, cell);
  }
}

export function checkFreeCell(game: Game, cell: CellIndex, field: string): void {
  checkCell(game, cell, field);
  if (game.grid[cell]) refuse(field, 'a free cell, where game.grid has 0', cell);
}

export function checkItem(game: Game, item: Item, field: string): void {
  if (!item || itemAt(game, item.cell) !== item) refuse(field, 'one of game.items', item);
}

/** It says whether the snake is on the board. One that is out has no cells to change. */
export function checkSnake({ snakes }: Game, snake: Snake, field: string): boolean {
  if (!snakes.includes(snake)) refuse(field, 'one of game.snakes', snake);
  return snake.lives > 0;
}

export function checkSeat({ rules }: Game, seat: number, field: string): void {
  whole(0, rules.players - 1)(seat, field);
}

export function checkName(name: string, field: string): void {
  if (typeof name !== 'string' || !name) refuse(field, 'a text', name);
}
