import type { Turn } from '../state/direction';
import { advance } from './move';
import type { Game } from '../state/state';

// Every JavaScript runtime has it, but only the DOM and Node typings declare it.
declare function structuredClone<T>(value: T): T;

/** A copy that shares only what never changes. */
export function cloneGame(game: Game): Game {
  return {
    ...game,
    grid: game.grid.slice(),
    snakes: game.snakes.map((snake) => ({ ...snake, ring: snake.ring.slice() })),
    items: game.items.map((item) => ({ ...item })),
    memory: game.memory.map((memory) => memory && structuredClone(memory)),
  };
}

/** Makes one move on a copy, and leaves `game` as it was. The copy's `events` say what happened. */
export function step(game: Game, turn?: Turn): Game {
  const next = cloneGame(game);
  advance(next, turn);
  return next;
}
