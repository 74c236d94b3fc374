import type { CellIndex } from '../../board';
import type { Lattice } from '../lattice/lattice';
import { Beam, type Pass } from './beam';
import { Bounds } from './bounds';
import { Flood } from './flood';
import { streetsOf } from './streets';
import { Terrain } from './terrain';
import { Timetable } from './timetable';
import { type Weights, weightsAt } from './weights';

/** How many of a pass's arrivals are judged by their outlook. */
const FINALISTS = 24;
/** Passes with ever more slack, the last of them hasty, for when the first two find no route. */
const RETRIES = 3;
/** The weights change this many times in a game. */
const STAGES = 40;

interface Choice {
  score: number;
  route: CellIndex[] | undefined;
}

/** Plans the route to one food so that the foods after it will be quick to reach too. */
export class Planner {
  readonly #timetable: Timetable;
  readonly #flood: Flood;
  readonly #bounds: Bounds;
  readonly #terrain: Terrain;
  readonly #beam: Beam;
  readonly #opensAfter: Int32Array;
  readonly #cells: number;
  readonly #weights: Weights[] = [];

  constructor(readonly lattice: Lattice) {
    const streets = streetsOf(lattice);
    this.#timetable = new Timetable(streets);
    this.#flood = new Flood(streets);
    this.#bounds = new Bounds(this.#timetable);
    this.#terrain = new Terrain(this.#timetable);
    this.#beam = new Beam(this.#timetable, this.#terrain);
    this.#opensAfter = new Int32Array(streets.area + 1);
    this.#cells = streets.area - (lattice.spare < 0 ? 0 : 1);
  }

  /** A route to the nearest of `foods`, which lie on free cells. Gives nothing if the beam finds none. */
  plan(body: Int32Array, foods: readonly CellIndex[]): CellIndex[] | undefined {
    const timetable = this.#timetable;
    const flood = this.#flood;
    const freeCells = this.#cells - body.length;
    const stage = Math.floor((STAGES * body.length) / this.#cells);
    const weights = (this.#weights[stage] ??= weightsAt((stage + 0.5) / STAGES));
    timetable.read(body);

    flood.run(timetable.opens, timetable.head, 0, freeCells);
    const food = foods.reduce((a, b) => (flood.arrival[b]! < flood.arrival[a]! ? b : a));
    const hastyTime = flood.arrival[food]!;
    const tidyTime = this.#bounds.tidyTime(food, hastyTime);
    const freeByThen = this.#cells - Math.max(body.length - tidyTime, 0);
    const mean = flood.run(timetable.opens, food, tidyTime, freeByThen);
    this.#terrain.survey(tidyTime, { moves: flood.arrival, mean }, weights);

    const choice: Choice = { score: Infinity, route: undefined };
    const attempt = (tidy: boolean, slack: number): void => {
      const earliest = tidy ? tidyTime : hastyTime;
      const width = Math.round(tidy ? weights.tidyWidth : weights.hastyWidth);
      this.#runPass({ food, earliest, latest: earliest + Math.round(slack), tidy, width, weights }, choice);
    };
    attempt(true, weights.tidySlack);
    if (!choice.route || tidyTime - hastyTime >= weights.hastyFrom) attempt(false, weights.hastySlack);
    for (let retry = 1; !choice.route && retry <= RETRIES; retry++) {
      attempt(retry < RETRIES, tidyTime - hastyTime + (weights.tidySlack + 8) * 2 ** retry);
    }
    return choice.route;
  }

  #runPass(pass: Pass, choice: Choice): void {
    const arrivals = this.#beam.search(pass).sort((a, b) => a.score - b.score);
    for (const arrival of arrivals.slice(0, FINALISTS)) {
      if (arrival.score >= choice.score) break;
      const route = this.#beam.routeOf(arrival, pass.food);
      const outlook = this.#outlook(route, pass.weights, choice.score - arrival.score);
      if (arrival.score + outlook >= choice.score) continue;
      choice.score = arrival.score + outlook;
      choice.route = route;
    }
  }

  /** The price of the way to the next food, wherever it may appear, once the snake has taken `route`. */
  #outlook(route: readonly CellIndex[], { outlook, dread }: Weights, limit: number): number {
    const { opens, length } = this.#timetable;
    const after = this.#opensAfter;
    after.set(opens);
    for (let move = 1; move <= route.length; move++) after[route[move - 1]!] = move + length;
    // The tail stays put on the move that eats.
    const elapsed = route.length - 1;
    return this.#flood.run(
      after,
      route[elapsed]!,
      elapsed,
      this.#cells - length - 1,
      outlook,
      dread / 100,
      limit,
    );
  }
}
