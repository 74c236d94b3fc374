import { cellAt, type CellIndex, type Heading, lengthOf, TILE, totalLength, WALL } from '../../board';
import type { Game } from '../../index';
import { forage } from '../general/forage';
import { type Mood, PATIENCE } from '../general/mood';
import { type Errand, errandsFor, routeFor } from '../general/route';
import type { Senses } from '../general/senses';
import { clearTurns, look, type View } from '../general/view';
import { nearestLattice } from '../lattice/fit';
import type { Lattice } from '../lattice/lattice';
import { findLifeline, type Lifeline } from './lifeline';
import { itemsOf, signatureOf } from './signature';
import { Trial } from './trial';
import { chase, weakSpots } from './wayOut';

/** A lifeline outlasts the present body by this many moves, for what a mode leaves behind it. */
const MOVES_BEYOND = 48;
const LONGEST_LIFELINE = 600;
/** The moves tried for one lifeline, per move of its length. */
const EFFORT_PER_MOVE = 3;
/** The routes that are tried for one errand. */
const TRIES = 3;
/** The moves that the snake plays for time before it looks for a meal again. */
const STALL = 5;
/** From this fill on, a snake that lies mostly along streets would rather wait than leave them. */
const CROWDED = 0.2;
const MOSTLY = 0.8;
const LOYAL_LAPS = 2;
/** Streets are of use only on a board with at least this share of floor. */
const BARE = 0.98;
/** The longer it goes without food, the more places a snake accepts where bad luck would shut it in. */
const WEAK_SPOTS_PER_LAP = 1;

/** A route as it went in a trial. */
export interface Run {
  readonly turns: readonly Heading[];
  /** What the game looked like before each turn. */
  readonly signatures: readonly number[];
  readonly end: Trial;
  /** The cell on which the route went wrong, if it did. */
  readonly mishap?: CellIndex;
}

/** A route to take, and how to stay alive after it. */
export interface Venture extends Run {
  readonly lifeline: Lifeline;
}

/** Makes one decision for a lone player by trying routes out, so it needs to know nothing of the modes. */
export class Scout {
  readonly #start: Trial;
  readonly #streets: Lattice | undefined;
  readonly #keepsToStreets: boolean;

  constructor(
    readonly senses: Senses,
    readonly game: Game,
    readonly mood: Mood,
  ) {
    const { lattice, share } = nearestLattice(game, game.snakes[0]!);
    const isCrowded = totalLength(game) > CROWDED * game.room;
    this.#start = Trial.of(game, 0, mood);
    this.#streets = game.room > BARE * game.grid.length ? lattice : undefined;
    this.#keepsToStreets = isCrowded && share > MOSTLY && mood.laps < LOYAL_LAPS && !!this.#streets;
  }

  /** Tries a route, up to the first move on which an item comes, goes or moves. */
  run(route: readonly Heading[], end = this.#start.copy()): Run {
    const items = itemsOf(end.game);
    const turns: Heading[] = [];
    const signatures: number[] = [];
    for (const turn of route) {
      const from = cellAt(end.team[0]!, 0);
      turns.push(turn);
      signatures.push(signatureOf(end.game));
      if (!end.take(turn)) return { turns, signatures, end, mishap: from };
      if (end.hasEnded || itemsOf(end.game) !== items) break;
    }
    return { turns, signatures, end };
  }

  #lifelineFrom(trial: Trial, hint?: readonly Heading[]): Lifeline {
    const moves = Math.min(lengthOf(trial.team[0]!) + MOVES_BEYOND, LONGEST_LIFELINE);
    // A mode may have turned the snake round, and so onto another lattice.
    const streets = this.#streets && nearestLattice(trial.game, trial.team[0]!).lattice;
    return findLifeline(trial, { moves, effort: EFFORT_PER_MOVE * moves, hint, streets }, this.mood);
  }

  /** Whether the route brings an obstacle that chance could drop where it shuts the snake in. */
  #isGamble({ turns, end }: Run): boolean {
    if (!end.game.events.some(({ type }) => type === 'wall' || type === 'tile')) return false;
    const { grid } = this.run(turns, Trial.of(this.game, 0, this.mood)).end.game;
    const isChancy = end.game.grid.some((flags, cell) => (flags ^ grid[cell]!) & (WALL | TILE));
    return isChancy && weakSpots(this.senses, end) > this.mood.laps * WEAK_SPOTS_PER_LAP;
  }

  /** The route with its lifeline, if it goes well and has one. */
  vet(run: Run): Venture | undefined {
    if (run.mishap !== undefined || (this.mood.laps < PATIENCE.desperate && this.#isGamble(run))) return;
    const hint = this.#keepsToStreets ? undefined : chase(this.senses, run.end, LONGEST_LIFELINE);
    const lifeline = this.#lifelineFrom(run.end, hint);
    return lifeline.holds || this.mood.laps > PATIENCE.desperate ? { ...run, lifeline } : undefined;
  }

  #venture(view: View, errand: Errand): Venture | undefined {
    const shunned: CellIndex[] = [];
    let turns = clearTurns(view);
    for (let tries = 0; tries < TRIES; tries++) {
      const route = routeFor(this.senses, view, turns, { ...errand, shunned });
      if (!route) return;
      const run = this.run(route);
      const venture = this.vet(run);
      if (venture) return venture;
      if (run.mishap === undefined || run.turns.length === 1)
        turns = turns.filter((turn) => turn !== route[0]);
      else shunned.push(run.mishap);
    }
  }

  /** Plays for time: on a fresh lifeline, which changes how the body lies, or else on one that is known. */
  #stall(known: readonly Heading[]): Venture {
    const hints = [() => undefined, () => known, () => chase(this.senses, this.#start, LONGEST_LIFELINE)];
    let best: Lifeline = { turns: [], holds: false };
    for (const hint of hints) {
      const lifeline = this.#lifelineFrom(this.#start, hint());
      if (lifeline.holds || lifeline.turns.length > best.turns.length) best = lifeline;
      if (best.holds) break;
    }
    const run = this.run(best.turns.slice(0, best.holds ? 1 + this.mood.roll(2 * STALL) : 1));
    return { ...run, lifeline: { ...best, turns: best.turns.slice(run.turns.length) } };
  }

  /** `known` is what is left of the last lifeline. */
  decide(known: readonly Heading[]): Venture {
    const view = look(this.game, 0, this.senses.present);
    const free = errandsFor(view, this.mood);
    const streets = this.#streets;
    const alongStreets = streets
      ? free.filter(({ everyHeading }) => !everyHeading).map((errand) => ({ ...errand, streets }))
      : [];
    const errands = this.#keepsToStreets ? alongStreets : [...alongStreets.slice(0, 1), ...free];
    for (const errand of errands) {
      const venture = this.#venture(view, errand);
      if (venture) return venture;
    }
    const stall = this.#stall(known);
    if (stall.turns.length) return stall;
    return {
      ...this.run(forage(this.senses, view, clearTurns(view), this.mood).slice(0, 1)),
      lifeline: stall.lifeline,
    };
  }
}
