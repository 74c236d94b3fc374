// A model of a player, who reacts late and sometimes slips.
import { type Bot, type Direction, type Game, step } from '@snakekit/core';
import { directionOf, hashText, type Heading, randomBelow } from '@snakekit/core/board';
import { findRoute, isClear, isSafe } from './route';
import { keysOf, waysToNextMeal } from './solve';

export interface Skill {
  /** The mean seconds for which it goes straight on after a meal, a lost life or a slip. */
  reaction: number;
  /** The share of turns that it misses at `USUAL_SPEED`. It grows with the square of the speed. */
  slips: number;
}

export const casual: Skill = { reaction: 0.45, slips: 0.08 };
export const good: Skill = { reaction: 0.3, slips: 0.03 };

const USUAL_SPEED = 6;
/** A crash that it has seen coming makes it this many times as careful. */
const CARE = 4;
/** The moves for which it checks that a meal in a puzzle is no trap. */
const FORESIGHT = 4;

/** Numbers from 0 to 1. */
function createChance(seed: string): () => number {
  const source = { random: hashText(seed) };
  const steps = 1e6;
  return () => randomBelow(source, steps) / steps;
}

const hasJust = ({ events }: Game, type: 'eat' | 'reshape'): boolean =>
  events.some((event) => event.type === type && event.snake === 0);

const layoutOf = ({ items }: Game): string => items.map(({ cell }) => cell).join();

/** Plays the first seat of one game against the clock. */
export function createStandIn({ reaction, slips }: Skill, seed: string): Bot {
  const chance = createChance(seed);
  let readyAt = 0;
  let isOffGuard = false;
  let route: Heading[] = [];
  let layout = '';

  function startle({ time }: Game, bySurprise: boolean): void {
    readyAt = time + reaction * (0.5 + chance());
    isOffGuard = bySurprise;
    route = [];
  }

  function intent(game: Game): Heading | undefined {
    if (!route.length || layout !== layoutOf(game) || !isSafe(game, route[0]!)) route = findRoute(game);
    layout = layoutOf(game);
    return route.shift();
  }

  return (game) => {
    if (hasJust(game, 'reshape')) startle(game, true);
    else if (!game.tick || hasJust(game, 'eat')) startle(game, false);
    const { heading } = game.snakes[0]!;
    const isReady = game.time >= readyAt;
    const mustTurn = !isClear(game, heading);
    if (!isReady && !mustTurn) {
      route = [];
      return undefined;
    }
    const turn = intent(game) ?? heading;
    if (turn === heading) return undefined;
    const care = mustTurn && (isReady || !isOffGuard) ? CARE : 1;
    if (chance() >= (slips * (game.speed / USUAL_SPEED) ** 2) / care) return directionOf(turn);
    startle(game, true);
    return undefined;
  };
}

const lasts = (game: Game, moves: number): boolean =>
  game.status === 'playing'
    ? !moves || keysOf(game).some((key) => lasts(step(game, key), moves - 1))
    : game.status === 'won';

/** With no clock nothing is late. It heads for the nearest meal that is no trap, and a slip is a step at random. */
export function createPuzzler({ slips }: Skill, seed: string): Bot {
  const chance = createChance(seed);
  const anyOf = <T>(choices: T[]): T | undefined => choices[Math.floor(chance() * choices.length)];
  let keys: Direction[] = [];
  return (game) => {
    if (chance() < slips) {
      keys = [];
      return anyOf(keysOf(game).filter((key) => lasts(step(game, key), FORESIGHT)));
    }
    if (!keys.length) keys = anyOf(waysToNextMeal(game, (fed) => lasts(fed, FORESIGHT)))?.keys ?? [];
    return keys.shift();
  };
}
