import { hashText, randomBelow } from '../../board';
import type { Game } from '../../index';
import { hasTargets } from './targets';

/** What sways a decision apart from the board. */
export interface Mood {
  /** Moves since the seat last ate or had nothing to go for, as far as the bot has seen. */
  readonly hunger: number;
  /** The same, per cell of the board. */
  readonly laps: number;
  /** A whole number from 0 to `limit - 1`. The same position always rolls the same numbers. */
  roll(limit: number): number;
}

/** After this many laps without food, a snake settles for less. */
export const PATIENCE = { restless: 0.5, bold: 3, desperate: 8, suicidal: 15, hopeless: 16 };

/** Nobody cares to watch more moves than these go by without a meal, unless the board is so big that they must. */
const LONGEST_FAST = { beforeRisks: 550, beforeAnyMeal: 900, leastLaps: 1.5 };

const hasFasted = ({ hunger, laps }: Mood, moves: number): boolean =>
  hunger > moves && laps > LONGEST_FAST.leastLaps;

/** Whether a snake has waited so long for a sure meal that it no longer minds bad luck. */
export const takesRisks = (mood: Mood): boolean =>
  mood.laps > PATIENCE.desperate || hasFasted(mood, LONGEST_FAST.beforeRisks);

/** Whether it has waited so long for a meal that passes its trial that it takes any. */
export const takesAnyMeal = (mood: Mood): boolean =>
  mood.laps > PATIENCE.suicidal || hasFasted(mood, LONGEST_FAST.beforeAnyMeal);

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
  return (game, seat) => {
    const { rules, snakes, tick, room } = game;
    // Where a mode brings the food, it may bring items of its own instead, which only the score counts.
    const eaten = snakes[seat]!.eaten + (rules.restock ? 0 : snakes[seat]!.score);
    const meals = lastMeals.get(rules) ?? [];
    lastMeals.set(rules, meals);
    const hasEaten = meals[seat]?.eaten !== eaten || meals[seat].tick > tick;
    if (hasEaten || !hasTargets(game)) meals[seat] = { eaten, tick };
    const source = { random: salt ^ hashText(`${seat} ${tick}`) };
    const hunger = tick - meals[seat]!.tick;
    return { hunger, laps: hunger / room, roll: (limit) => randomBelow(source, limit) };
  };
}
