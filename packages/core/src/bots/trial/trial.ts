import {
  cloneGame,
  directionOf,
  type Heading,
  isFood,
  itemAt,
  lookAhead,
  type Snake,
  snakesOf,
} from '../../board';
import { advance, type Direction, type Game } from '../../index';
import { createMeter } from '../../replay/effort';
import { takeItem } from '../../state/items';
import { type Budget, priceOfAsking, priceOfCopy } from '../general/budget';
import type { Mood } from '../general/mood';
import { headingFor } from '../general/view';

const CHANCES = 2 ** 30;
/** To choose a turn costs as much as to ask the modes so many times for each snake. */
const CHOOSING = 8;

/** Whether more can happen in a game than that a snake moves on, and grows by one when it eats. */
export const needsTrials = ({ rules }: Game): boolean =>
  rules.modes.length > 0 || rules.foods.some(({ growth }) => growth > 1);

/** A copy of a game, on which one seat finds out what its moves would bring about. Any rivals go straight on. */
export class Trial {
  readonly team: readonly Snake[];

  readonly game: Game;
  readonly #meter: () => number;

  private constructor(
    original: Game,
    readonly seat: number,
    readonly budget: Budget,
    /** The id from which on its items are not in the real game. */
    readonly firstGuess: number,
  ) {
    budget.spend(priceOfCopy(original));
    this.game = cloneGame(original);
    // What follows a crash is of no interest, and to find a new start can take long.
    for (const snake of this.game.snakes) snake.lives = Math.min(snake.lives, 1);
    this.#meter = createMeter(this.game);
    this.team = snakesOf(this.game, seat);
  }

  /** The copy has the bot's own chance in place of the game's, so it foretells nothing that a player cannot know. */
  static of(game: Game, seat: number, { roll }: Mood, budget: Budget): Trial {
    const chance = roll(CHANCES);
    // Food that is yet to come is drawn afresh. With no restocking, all of `foodAt` is in plain sight.
    const foodAt = game.rules.restock ? [] : game.rules.foodAt;
    const placedFood = game.rules.restock ? 0 : game.placedFood;
    const rules = { ...game.rules, seed: chance, foodAt };
    return new Trial({ ...game, rules, placedFood, random: chance }, seat, budget, game.nextItemId);
  }

  copy(): Trial {
    return new Trial(this.game, this.seat, this.budget, this.firstGuess);
  }

  get hasEnded(): boolean {
    return this.game.status !== 'playing';
  }

  /** Modes may count on there being food, but no route may count on a meal that is only a guess. So it gives way. */
  #clearWay(turn: Heading): void {
    const { game, team, firstGuess } = this;
    if (!game.rules.restock || game.nextItemId === firstGuess) return;
    for (const snake of team) {
      const item = itemAt(game, lookAhead(game, snake, headingFor(snake, turn)).to);
      if (item && item.id >= firstGuess && isFood(item)) takeItem(game, item);
    }
  }

  /** Makes a move, and says whether it went well. After one that did not, the trial is spoilt. */
  take(turn: Heading): boolean {
    const { game, seat, team } = this;
    const turns: Direction[] = [];
    turns[seat] = directionOf(turn);
    this.#clearWay(turn);
    advance(game, seat ? turns : turns[0]);
    this.budget.spend(this.#meter() + CHOOSING * team.length * priceOfAsking(game));
    const isLost = game.status === 'over' && game.endReason !== 'time';
    return !isLost && team.every((snake) => snake.lives && !snake.blocked);
  }
}
