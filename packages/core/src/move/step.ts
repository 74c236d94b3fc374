import { copyOf } from '../state/copy';
import type { Turn } from '../state/direction';
import { advance } from './move';
import type { Game } from '../state/state';

/** A copy that shares only what never changes. */
export function cloneGame(game: Game): Game {
  const items = game.items.map((item) => ({ ...item }));
  return {
    ...game,
    grid: game.grid.slice(),
    snakes: game.snakes.map((snake) => ({ ...snake, ring: snake.ring.slice() })),
    items,
    itemSlots: new Map(items.map((item, slot) => [item.cell, { item, slot }])),
    tiles: new Map(game.tiles),
    faint: new Map(game.faint),
    memory: game.memory.map((memory) => copyOf(memory)),
  };
}

/**
 * Makes one move on a copy, and leaves `game` as it was. The copy's `events` say what happened. It copies the
 * whole board, so prefer `advance` in a loop.
 */
export function step(game: Game, turn?: Turn): Game {
  const next = cloneGame(game);
  advance(next, turn);
  return next;
}
