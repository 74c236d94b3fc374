import type { Bot, Cell, Direction, Rules } from '@snakekit/react-snake/core';
import { cellAt } from '@snakekit/react-snake/board';
import { encodeReplay } from '@snakekit/react-snake/replay';

export const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

/** A route through every cell of a square with an even side: to and fro on the way down, and back up the left edge. */
export function tourDirection(side: number, x: number, y: number): Direction {
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === side - 1 ? 'down' : 'right';
  return x === 1 && y < side - 1 ? 'down' : 'left';
}

/** The cells of the tour in order, from the top left. */
export function tourCells(side: number, count = side * side): Cell[] {
  const cells = [{ x: 0, y: 0 }];
  while (cells.length < count) {
    const { x, y } = cells.at(-1)!;
    const [dx, dy] = STEPS[tourDirection(side, x, y)];
    cells.push({ x: x + dx, y: y + dy });
  }
  return cells;
}

/** The turns of one lap of the tour, for a head that is `from` cells along it. */
export function lapFrom(side: number, from: number): Direction[] {
  const turns = tourCells(side).map(({ x, y }) => tourDirection(side, x, y));
  return [...turns.slice(from), ...turns.slice(0, from)];
}

/** A snake that lies on the start of the tour. */
export const tourRules = (side: number, length: number): Rules => ({
  width: side,
  height: side,
  seed: 1,
  start: { body: tourCells(side, length).reverse() },
});

/** Steers round the tour, at next to no cost. */
export const tourBot: Bot = ({ snakes, width }, index) => {
  const head = cellAt(snakes[index]!, 0);
  return tourDirection(width, head % width, Math.floor(head / width));
};

/** A replay of so many moves round the tour. */
export function tourReplay(side: number, moves: number): string {
  const lap = lapFrom(side, 2);
  const turns = Array.from({ length: moves }, (_, move) => lap[move % lap.length]);
  return encodeReplay(tourRules(side, 3), turns);
}
