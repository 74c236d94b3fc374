import { BODY, cellAt, type CellIndex, isHole, lengthOf, type Snake, WALL } from '../../board';
import type { Game } from '../../index';

/** The opening time of a cell that is never to be entered. */
export const NEVER = 2 ** 30;

/** What one seat sees of a game. The arrays are reused from move to move. */
export interface View {
  game: Game;
  /** The snakes that the seat's turn steers, its own first. */
  team: readonly Snake[];
  rivals: readonly Snake[];
  /** For each cell, the first move on which a head may enter it, or 0 if it is clear. The next move is 1. */
  readonly opens: Int32Array;
}

export function look(game: Game, seat: number, last?: View): View {
  const area = game.grid.length;
  const opens = last?.opens.length === area ? last.opens.fill(0) : new Int32Array(area);
  const living = game.snakes.filter((snake) => snake.lives);
  for (const snake of living) {
    const length = lengthOf(snake);
    for (let index = snake.size; index--;) opens[cellAt(snake, index)] = length - index;
  }
  for (const item of game.items) if (item.tone === 'danger') opens[item.cell] = NEVER;
  return {
    game,
    team: living.filter((snake) => snake.seat === seat),
    rivals: living.filter((snake) => snake.seat !== seat),
    opens,
  };
}

/** The first move on which a head may enter `cell`, which may lie beyond an edge. */
export function opening({ game, opens }: View, cell: CellIndex): number {
  if (cell < 0 || game.grid[cell]! & WALL) return NEVER;
  const move = opens[cell]!;
  return move && move !== NEVER && (game.grid[cell]! & BODY) < BODY - 1 && isHole(game, cell) ? 0 : move;
}
