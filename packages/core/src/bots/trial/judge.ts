import {
  cellAt,
  type CellIndex,
  type Heading,
  lengthOf,
  neighborsOf,
  NOWHERE,
  meaningOf,
  tilesAt,
  totalLength,
  WALL,
} from '../../board';
import type { Game } from '../../index';
import { isPasture } from '../general/graze';
import { type Mood, PATIENCE, takesAnyMeal, takesRisks } from '../general/mood';
import type { Senses } from '../general/senses';
import { look } from '../general/view';
import { nearestLattice } from '../lattice/fit';
import { findLifeline, type Lifeline, type Quest } from './lifeline';
import { itemsOf, signatureOf } from '../signature';
import { Trial } from './trial';
import { chase, weakSpots } from './wayOut';

/** A lifeline outlasts the present body by this many moves, for what a mode leaves behind it. */
const MOVES_BEYOND = 48;
const LONGEST_LIFELINE = 600;
/** The moves tried for one lifeline, per move of its length. */
const EFFORT_PER_MOVE = 3;
/** Streets are of use only on a board with at least this share of floor. */
const BARE = 0.98;
/** A snake with more than this share of its body along streets is best kept on them. */
export const MOSTLY = 0.8;
/** From this fill on, new food can block the way, so a meal is tried with guesses at it: one fewer for each lap. */
const PACKED = 0.45;
const GUESSES = 4;

/** How to look for a lifeline. */
export interface Manner extends Pick<Quest, 'hint' | 'fasts'> {
  /** Multiplies the effort. */
  readonly zeal?: number;
}

/** A route as it went in a trial. */
export interface Run {
  readonly turns: readonly Heading[];
  /** What the game looked like before each turn. */
  readonly signatures: readonly number[];
  readonly end: Trial;
  /** The cell from which the first head made its last move. */
  readonly lastCell: CellIndex;
  readonly crashes: boolean;
}

/** A route to take, and how to stay alive after it. */
export interface Venture extends Run {
  readonly lifeline: Lifeline;
}

/** Whether a mode has just sent a head somewhere other than the next cell. */
const hasLeapt = ({ game, team }: Trial): boolean =>
  team.some((snake) => snake.size > 1 && !neighborsOf(game, cellAt(snake, 0)).includes(cellAt(snake, 1)));

/** A leap shifts one snake of a team against the others, which changes for good where they can go. */
export const hasSlipped = (trial: Trial): boolean => trial.team.length > 1 && hasLeapt(trial);

const isBlocked = (game: Game, cell: CellIndex): boolean =>
  !!(game.grid[cell]! & WALL) || tilesAt(game, cell).some((tile) => meaningOf(game, tile) === 'obstacle');

/** Tries routes from one position of a lone player, and says which are safe. It knows nothing of the modes. */
export class Judge {
  readonly start: Trial;
  /** Whether the board is bare enough, and will get full enough, for a lattice to be a guide. */
  readonly hasStreets: boolean;

  constructor(
    readonly senses: Senses,
    readonly game: Game,
    readonly mood: Mood,
  ) {
    this.start = this.#guess();
    this.hasStreets = game.room > BARE * game.grid.length && !isPasture(game);
  }

  /** A trial with new luck. */
  #guess(): Trial {
    return Trial.of(this.game, 0, this.mood, this.senses.budget);
  }

  /** Tries a route, up to the first move on which an item comes, goes or moves. */
  run(route: readonly Heading[], trial = this.start.copy()): Run {
    const items = itemsOf(trial.game);
    const turns: Heading[] = [];
    const signatures: number[] = [];
    let lastCell = NOWHERE;
    let crashes = false;
    for (const turn of route) {
      lastCell = cellAt(trial.team[0]!, 0);
      turns.push(turn);
      signatures.push(signatureOf(trial.game));
      crashes = !trial.take(turn);
      if (crashes || trial.hasEnded || itemsOf(trial.game) !== items) break;
    }
    return { turns, signatures, end: trial, lastCell, crashes };
  }

  lifelineFrom(trial: Trial, { zeal = 1, ...manner }: Manner): Lifeline {
    const snake = trial.team[0]!;
    const moves = Math.min(lengthOf(snake) + MOVES_BEYOND, LONGEST_LIFELINE);
    const streets = this.hasStreets ? nearestLattice(trial.game, snake).lattice : undefined;
    return findLifeline(
      trial,
      { moves, effort: zeal * EFFORT_PER_MOVE * moves, streets, ...manner },
      this.mood,
    );
  }

  chase(trial: Trial): Heading[] | undefined {
    return chase(this.senses, trial, LONGEST_LIFELINE);
  }

  /** The cells that the seat could cover. Snakes that move as one get only where there is floor for them all. */
  roomIn({ game }: Trial): number {
    const { search, other } = this.senses;
    const view = look(game, 0, other);
    search.spread(view, view.turns, () => 'enter', { rough: true });
    return search.reached;
  }

  /** The run with its lifeline, if it is safe enough for a snake as hungry as this one. */
  vet(run: Run): Venture | undefined {
    if (run.crashes) return;
    const lifeline = this.#lifelineAfter(run);
    const venture = { ...run, lifeline };
    if (run.end.hasEnded || takesAnyMeal(this.mood)) return venture;
    if (!lifeline.holds) return;
    return takesRisks(this.mood) || (!this.#isGamble(run) && this.#bearsSurprises(run)) ? venture : undefined;
  }

  #lifelineAfter({ end }: Run, fasts = false): Lifeline {
    const zeal = 1 + Math.min(2 * this.mood.laps, PATIENCE.bold);
    const isOnStreets = this.hasStreets && nearestLattice(end.game, end.team[0]!).share > MOSTLY;
    return this.lifelineFrom(end, { fasts, zeal, hint: isOnStreets ? undefined : this.chase(end) });
  }

  /** Whether chance could drop an obstacle where it shuts the snake in. It accepts one such cell for each lap. */
  #isGamble({ turns, end }: Run): boolean {
    if (!end.game.events.some(({ type }) => type === 'wall' || type === 'tile')) return false;
    const other = this.run(turns, this.#guess()).end.game;
    const isChancy = other.grid.some(
      (flags, cell) => flags !== end.game.grid[cell] && isBlocked(other, cell) !== isBlocked(end.game, cell),
    );
    return isChancy && weakSpots(this.senses, end) > 2 * this.mood.laps;
  }

  /** Whether a meal on a crowded board still has a lifeline in a few guesses at what it will bring. */
  #bearsSurprises({ turns, end }: Run): boolean {
    const { game, mood } = this;
    const eats = end.game.events.some(({ type }) => type === 'eat');
    // Along unbroken streets there is always a way on.
    const isSheltered = this.hasStreets && !hasLeapt(end);
    const isCramped = totalLength(game) >= PACKED * game.room || hasSlipped(end);
    if (!eats || isSheltered || !isCramped) return true;
    for (let left = GUESSES - Math.floor(2 * mood.laps); left > 0; left--) {
      const guess = this.run(turns, this.#guess());
      if (guess.crashes || !this.#lifelineAfter(guess, true).holds) return false;
    }
    return true;
  }
}
