import { hashText, randomBelow } from '../../board';
import type { Game } from '../../index';

/** What sways a decision apart from the board. */
export interface Mood {
  /** Moves since the seat last ate, as far as the bot has seen. */
  readonly hunger: number;
  /** The same, per cell of the board. */
  readonly laps: number;
  /** A whole number from 0 to `limit - 1`. The same position always rolls the same numbers. */
  roll(limit: number): number;
}

/** After this many laps without food, a snake settles for less. */
export const PATIENCE = { restless: 0.5, bold: 3, desperate: 8, suicidal: 15, hopeless: 16 };

/** With no food to be had, a snake stops steering so that the game ends. If it lives, it tries again by turns. */
export const givesUp = ({ laps }: Mood): boolean => laps > PATIENCE.hopeless && Math.floor(laps) % 2 === 0;

interface Meal {
  readonly eaten: number;
  readonly tick: number;
}

/**
 * Counts hunger for any number of games and seats. Its chance comes from `seed`, never from a
 * game.
 */
export function createMoods(seed: number | string): (game: Game, seat: number) => Mood {
  const salt = hashText(`${seed}`);
  // The copies that `step` makes share their rules, so those identify a game.
  const lastMeals = new WeakMap<object, Meal[]>();
  return ({ rules, snakes, tick, room }, seat) => {
    const { eaten } = snakes[seat]!;
    const meals = lastMeals.get(rules) ?? [];
    lastMeals.set(rules, meals);
    if (meals[seat]?.eaten !== eaten || meals[seat].tick > tick) meals[seat] = { eaten, tick };
    const source = { random: salt ^ hashText(`${seat} ${tick}`) };
    const hunger = tick - meals[seat].tick;
    return { hunger, laps: hunger / room, roll: (limit) => randomBelow(source, limit) };
  };
}
