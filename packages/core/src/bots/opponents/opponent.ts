import { hashText } from '../../board';
import type { Bot } from '../../index';
import { createForager } from '../general/first';

export type Strength = 'easy' | 'medium' | 'hard';

const LAPSE_EVERY = { easy: 12, medium: 80, hard: Infinity };

/** A bot for any seat of a game with several snakes. The same seed plays the same way. */
export function createOpponent(strength: Strength, seed: number | string = 0): Bot {
  const forage = createForager();
  return (game, seat) =>
    (hashText(`${seed} ${seat} ${game.tick}`) >>> 0) % LAPSE_EVERY[strength] ? forage(game, seat) : undefined;
}
