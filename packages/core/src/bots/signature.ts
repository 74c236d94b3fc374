import { cellAt } from '../board';
import type { Game } from '../index';

const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);

/** A number that changes when an item comes, goes or moves. */
export const itemsOf = ({ items }: Game): number => items.reduce((hash, { cell }) => mix(hash, cell + 1), 1);

/** A number that tells whether a game has gone as its trial did. It does not grow with the snake or the board. */
export function signatureOf(game: Game): number {
  const { tick, wallCount, tiles, effects, snakes } = game;
  let hash = [tick, wallCount, tiles.size, effects.length].reduce(mix, itemsOf(game));
  for (const snake of snakes) {
    const { size, coil, heading } = snake;
    hash = [size, coil, heading, cellAt(snake, 0), cellAt(snake, size - 1)].reduce(mix, hash);
  }
  return hash;
}
