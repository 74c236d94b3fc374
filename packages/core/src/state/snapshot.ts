import { cellAt, lengthOf } from './body';
import { type Direction, directionOf } from './direction';
import { isFood } from './items';
import { cellOf, WALL } from './grid';
import { timeLeft } from '../move/outcome';
import type { Cell, PlacedFood } from '../rules/rules';
import type { Text } from '../rules/text';
import type { Game } from './state';

/** A game as plain JSON. The optional fields appear only in games that have such things. */
export interface Snapshot {
  width: number;
  height: number;
  status: Game['status'];
  tick: number;
  speed: number;
  /** Oldest first. */
  food: PlacedFood[];
  snakes: {
    /** Head first. A coiled snake repeats its last cell. */
    body: Cell[];
    direction: Direction;
    score: number;
    lives: number;
  }[];
  /** What modes have put on the board to be eaten, other than food. */
  items?: (Cell & { name: string; label?: string })[];
  /** What modes have laid on the board. */
  tiles?: (Cell & { name: string; direction?: Direction })[];
  effects?: { name: string; seat: number; movesLeft: number }[];
  question?: Text;
  walls?: Cell[];
  portals?: Cell[][];
  /** Seconds of game time. */
  timeLeft?: number;
  /** The seat that won, in a game of several players. */
  winner?: number;
}

export function snapshot(game: Game): Snapshot {
  const { width, height, status, tick, speed, snakes, rules, grid } = game;
  const result: Snapshot = {
    width,
    height,
    status,
    tick,
    speed,
    food: [],
    snakes: snakes.map((snake) => {
      const body: Cell[] = [];
      for (let index = 0; index < lengthOf(snake); index++) {
        body.push(cellOf(game, cellAt(snake, Math.min(index, snake.size - 1))));
      }
      return {
        body,
        direction: directionOf(snake.heading),
        score: snakes[snake.seat]!.score,
        lives: snake.lives,
      };
    }),
  };
  for (const item of [...game.items].sort((a, b) => a.id - b.id)) {
    const { name, kind, label } = item;
    const shown = { ...cellOf(game, item.cell), ...(label && { label }) };
    if (isFood(item)) result.food.push(kind ? { ...shown, kind } : shown);
    else (result.items ??= []).push({ ...shown, name });
  }
  for (const { cell, name, heading } of [...game.tiles.values()].flat()) {
    const direction = heading === undefined ? undefined : { direction: directionOf(heading) };
    (result.tiles ??= []).push({ ...cellOf(game, cell), name, ...direction });
  }
  for (const { name, seat, until } of game.effects) {
    (result.effects ??= []).push({ name, seat, movesLeft: until - tick });
  }
  for (let cell = 0; game.wallCount && cell < grid.length; cell++) {
    if (grid[cell]! & WALL) (result.walls ??= []).push(cellOf(game, cell));
  }
  for (const pair of rules.portals) (result.portals ??= []).push(pair.map((end) => ({ ...end })));
  if (game.question) result.question = game.question;
  if (rules.timeLimit) result.timeLeft = timeLeft(game);
  if (rules.players > 1 && status === 'won') result.winner = game.winner;
  return result;
}
