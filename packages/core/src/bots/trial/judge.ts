import {
  cellAt,
  type CellIndex,
  type Heading,
  lengthOf,
  neighborsOf,
  TILE,
  totalLength,
  WALL,
} from '../../board';
import type { Game } from '../../index';
import { type Mood, PATIENCE } from '../general/mood';
import type { Senses } from '../general/senses';
import { nearestLattice } from '../lattice/fit';
import { findLifeline, type Lifeline, type Quest } from './lifeline';
import { itemsOf, signatureOf } from './signature';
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
  /** The cell from which it crashed, if it did. */
  readonly mishap?: CellIndex;
}

/** A route to take, and how to stay alive after it. */
export interface Venture extends Run {
  readonly lifeline: Lifeline;
}

/** Whether a mode has just sent the head somewhere other than the next cell. */
const hasLeapt = ({ game, team: [snake] }: Trial): boolean =>
  !neighborsOf(game, cellAt(snake!, 0)).includes(cellAt(snake!, 1));

/** Tries routes from one position of a lone player, and says which are safe. It knows nothing of the modes. */
export class Judge {
  readonly start: Trial;
  /** Whether the board is bare enough for a lattice to be a guide. */
  readonly hasStreets: boolean;

  constructor(
    readonly senses: Senses,
    readonly game: Game,
    readonly mood: Mood,
  ) {
    this.start = Trial.of(game, 0, mood);
    this.hasStreets = game.room > BARE * game.grid.length;
  }

  /** Tries a route, up to the first move on which an item comes, goes or moves. */
  run(route: readonly Heading[], trial = this.start.copy()): Run {
    const items = itemsOf(trial.game);
    const turns: Heading[] = [];
    const signatures: number[] = [];
    for (const turn of route) {
      const from = cellAt(trial.team[0]!, 0);
      turns.push(turn);
      signatures.push(signatureOf(trial.game));
      if (!trial.take(turn)) return { turns, signatures, end: trial, mishap: from };
      if (trial.hasEnded || itemsOf(trial.game) !== items) break;
    }
    return { turns, signatures, end: trial };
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

  /** The run with its lifeline, if it is safe enough for a snake as hungry as this one. */
  vet(run: Run): Venture | undefined {
    if (run.mishap !== undefined) return;
    const { laps } = this.mood;
    const lifeline = this.#lifelineAfter(run);
    const venture = { ...run, lifeline };
    if (run.end.hasEnded || laps > PATIENCE.suicidal) return venture;
    if (!lifeline.holds) return;
    return laps > PATIENCE.desperate || (!this.#isGamble(run) && this.#bearsSurprises(run))
      ? venture
      : undefined;
  }

  #lifelineAfter({ end }: Run, fasts = false): Lifeline {
    const zeal = 1 + Math.min(this.mood.laps, PATIENCE.bold);
    const isOnStreets = this.hasStreets && nearestLattice(end.game, end.team[0]!).share > MOSTLY;
    return this.lifelineFrom(end, { fasts, zeal, hint: isOnStreets ? undefined : this.chase(end) });
  }

  /** Whether chance could drop an obstacle where it shuts the snake in. It accepts one such cell for each lap. */
  #isGamble({ turns, end }: Run): boolean {
    if (!end.game.events.some(({ type }) => type === 'wall' || type === 'tile')) return false;
    const { grid } = this.run(turns, Trial.of(this.game, 0, this.mood)).end.game;
    const isChancy = end.game.grid.some((flags, cell) => (flags ^ grid[cell]!) & (WALL | TILE));
    return isChancy && weakSpots(this.senses, end) > this.mood.laps;
  }

  /** Whether a meal on a crowded board still has a lifeline in a few guesses at what it will bring. */
  #bearsSurprises({ turns, end }: Run): boolean {
    const { game, mood } = this;
    const eats = end.game.events.some(({ type }) => type === 'eat');
    // Along unbroken streets there is always a way on.
    const isSheltered = this.hasStreets && !hasLeapt(end);
    if (!eats || isSheltered || totalLength(game) < PACKED * game.room) return true;
    for (let left = GUESSES - Math.floor(mood.laps); left > 0; left--) {
      const guess = this.run(turns, Trial.of(game, 0, mood, true));
      if (guess.mishap !== undefined || !this.#lifelineAfter(guess, true).holds) return false;
    }
    return true;
  }
}
