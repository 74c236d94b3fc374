import { cloneGame, directionOf, type Heading, type Snake, snakesOf } from '../../board';
import { advance, type Direction, type Game, type Mode } from '../../index';
import type { Mood } from '../general/mood';

const CHANCES = 2 ** 30;
/** So far below zero that no food is ever due. */
const NO_FOOD_DUE = -(2 ** 20);

/** The rules of games in which a mode has thrown for want of food. Their trials get food by the bot's chance. */
const needingFood = new WeakSet<object>();

/** Makes the snakes of all other seats wait where they are, and keeps their mishaps from ending the game. */
const standstill = (seat: number): Mode => ({
  name: 'standstill',
  refuses: (_game, { snake }) => (snake.seat === seat ? undefined : 'standstill'),
  spares: (_game, snake) => snake.seat !== seat,
});

/** Whether more can happen in a game than that a snake moves on, and grows by one when it eats. */
export const needsTrials = ({ rules }: Game): boolean =>
  rules.modes.length > 0 || rules.foods.some(({ growth }) => growth > 1);

/** A copy of a game, on which one seat finds out what its moves would bring about. */
export class Trial {
  readonly team: readonly Snake[];

  private constructor(
    readonly game: Game,
    readonly seat: number,
    readonly realRules: object,
  ) {
    this.team = snakesOf(game, seat);
  }

  /**
   * The copy has the bot's own chance in place of the game's, so it foretells nothing that a player cannot know.
   * It gets new food only if it `restocks`, as no route should count on a guess.
   */
  static of(game: Game, seat: number, { roll }: Mood, restocks = false): Trial {
    const chance = roll(CHANCES);
    const modes = game.rules.players > 1 ? [...game.rules.modes, standstill(seat)] : game.rules.modes;
    const rules = { ...game.rules, modes, seed: chance, foodAt: [] };
    const missingFood = restocks || needingFood.has(game.rules) ? game.missingFood : NO_FOOD_DUE;
    return new Trial(cloneGame({ ...game, rules, random: chance, missingFood }), seat, game.rules);
  }

  copy(): Trial {
    return new Trial(cloneGame(this.game), this.seat, this.realRules);
  }

  get hasEnded(): boolean {
    return this.game.status !== 'playing';
  }

  /** Makes a move, and says whether it went well. After one that did not, the trial is spoilt. */
  take(turn: Heading): boolean {
    const { game, seat, team } = this;
    const { lives } = team[0]!;
    const turns: Direction[] = [];
    turns[seat] = directionOf(turn);
    try {
      advance(game, seat ? turns : turns[0]);
    } catch {
      // What a mode throws in a game that is only imagined must not end the real one.
      needingFood.add(this.realRules);
      return false;
    }
    const isLost = game.status === 'over' && game.endReason !== 'time';
    return !isLost && team.every((snake) => snake.lives === lives && !snake.blocked);
  }
}
