import type { CellIndex } from '../../board';
import { ACROSS } from '../lattice/lattice';
import { Bounds } from './bounds';
import { Footprints } from './footprints';
import { Front, WIDEST } from './front';
import type { Terrain } from './terrain';
import { NEVER, type Timetable } from './timetable';
import type { Weights } from './weights';

/** One run of the beam. */
export interface Pass {
  readonly food: CellIndex;
  /** The soonest that a route can arrive. */
  readonly earliest: number;
  readonly latest: number;
  /** A tidy pass crosses no barrier that stays shut after `latest`. A hasty one pays for it instead. */
  readonly tidy: boolean;
  readonly width: number;
  readonly weights: Weights;
}

/** A route that reached the food. */
interface Arrival {
  readonly moves: number;
  /** Its length and its untidiness together, in moves. */
  readonly score: number;
  /** Where `routeOf` finds it. */
  readonly lastStep: number;
}

/** Steps that one pass may take, per cell of the board. */
const STEPS_PER_CELL = 24;
/** The share of ordinary steps that lead into another block. */
const USUALLY_ACROSS = 0.4;

/** Grows many routes to the food at once, a move at a time, and keeps the tidiest. */
export class Beam {
  #steps = 0;
  readonly #anyBarrier: Bounds;
  readonly #openBarriers: Bounds;
  readonly #footprints: Footprints;
  #front = new Front();
  #next = new Front();
  /** The place in the next front of the route that ends on each cell, plus 1. */
  readonly #routeAt: Int32Array;
  /** Every step that was kept, as a tree. */
  readonly #stepCell: Int32Array;
  readonly #stepBefore: Int32Array;
  readonly #children = new Uint8Array(2 * WIDEST);

  constructor(
    readonly timetable: Timetable,
    readonly terrain: Terrain,
  ) {
    const { area, roundaboutCount } = timetable.streets;
    this.#anyBarrier = new Bounds(timetable);
    this.#openBarriers = new Bounds(timetable);
    this.#footprints = new Footprints(area + 1 + roundaboutCount, 2 * WIDEST);
    this.#routeAt = new Int32Array(area);
    this.#stepCell = new Int32Array(STEPS_PER_CELL * area + WIDEST);
    this.#stepBefore = new Int32Array(this.#stepCell.length);
  }

  search(pass: Pass): Arrival[] {
    const { food, latest } = pass;
    this.#anyBarrier.measure(food, latest, NEVER);
    if (pass.tidy) this.#openBarriers.measure(food, latest, latest);
    this.#begin(pass);
    const arrivals: Arrival[] = [];
    const mostSteps = this.#stepCell.length - WIDEST;
    for (let move = 1; move <= latest && this.#front.keptCount && this.#steps <= mostSteps; move++) {
      this.#extend(pass, move, arrivals);
      this.#commit();
    }
    return arrivals;
  }

  /** The cells of an arrival of the last search, in order. */
  routeOf({ moves, lastStep }: Arrival, food: CellIndex): CellIndex[] {
    const route = new Array<CellIndex>(moves).fill(food);
    for (let move = moves - 1, step = lastStep; move > 0; move--, step = this.#stepBefore[step]!) {
      route[move - 1] = this.#stepCell[step]!;
    }
    return route;
  }

  #begin({ earliest }: Pass): void {
    const front = this.#front;
    front.keptCount = 1;
    front.kept[0] = front.cost[0] = front.deadline[0] = front.lastStep[0] = this.#steps = 0;
    front.cell[0] = this.timetable.head;
    front.nearest[0] = earliest;
    front.footprint[0] = this.#footprints.reset();
  }

  /** Tries both exits of every route, and keeps the best that ends on each cell. */
  #extend(pass: Pass, move: number, arrivals: Arrival[]): void {
    const { food, earliest, latest, tidy, weights } = pass;
    const { opens, barrier, length, streets } = this.timetable;
    const { target, sibling, entered, area } = streets;
    const ground = this.terrain.cost;
    const least = this.#anyBarrier.distance;
    const { distance } = tidy ? this.#openBarriers : this.#anyBarrier;
    const footprints = this.#footprints;
    const routeAt = this.#routeAt;
    const front = this.#front;
    const next = this.#next;
    const { double, touch, across, loop, seal, pull, lure, margin } = weights;
    const hugPerMove = weights.hug / length;
    const pocketPerMove = weights.pocket / length;
    let best = Infinity;
    let size = 0;

    for (let index = 0; index < front.keptCount; index++) {
      const route = front.kept[index]!;
      const from = front.cell[route]!;
      const footprint = front.footprint[route]!;
      const beside = sibling[from]!;
      const doublesBack = footprints.has(footprint, beside);
      let base = front.cost[route]!;
      if (doublesBack) base -= double;
      else if (beside !== area && opens[beside]! > earliest) {
        base -= touch + hugPerMove * (opens[beside]! - earliest);
      }

      for (let street = 2 * from; street < 2 * from + 2; street++) {
        const cell = target[street]!;
        if (move + least[cell]! > latest || opens[cell]! > move || footprints.has(footprint, cell)) continue;
        let cost = base + ground[cell]! + ((street & ACROSS) - USUALLY_ACROSS) * across;
        let deadline = front.deadline[route]!;
        if (!doublesBack) {
          const shutUntil = barrier[street]!;
          if (tidy && shutUntil > latest) continue;
          if (footprints.has(footprint, area + 1 + entered[street]!)) cost += loop;
          else if (shutUntil > latest) cost += seal + pocketPerMove * (shutUntil - earliest);
          else if (shutUntil > deadline) deadline = shutUntil;
        }
        if (cell === food) {
          const score = move + weights.tidiness * cost + (deadline > move ? weights.early : 0);
          arrivals.push({ moves: move, score, lastStep: front.lastStep[route]! });
          continue;
        }

        const nearest = Math.min(distance[cell]!, front.nearest[route]!);
        const rank = cost + pull * Math.max(nearest, deadline - move) + lure * least[cell]!;
        if (rank < best) best = rank;
        else if (rank > best + margin) continue;
        let place = routeAt[cell]! - 1;
        if (place < 0) routeAt[cell] = (place = size++) + 1;
        else if (next.rank[place]! <= rank) continue;
        next.cell[place] = cell;
        next.parent[place] = route;
        next.nearest[place] = nearest;
        next.deadline[place] = deadline;
        next.cost[place] = cost;
        next.rank[place] = rank;
      }
    }
    for (let place = 0; place < size; place++) routeAt[next.cell[place]!] = 0;
    next.size = size;
    next.prune(pass.width, best, margin);
  }

  /** Records the steps that were kept, and makes them the front. */
  #commit(): void {
    const { roundabout, area } = this.timetable.streets;
    const footprints = this.#footprints;
    const children = this.#children;
    const front = this.#front;
    const next = this.#next;
    for (let index = 0; index < next.keptCount; index++) children[next.parent[next.kept[index]!]!]!++;
    for (let index = 0; index < front.keptCount; index++) {
      const route = front.kept[index]!;
      if (!children[route]) footprints.release(front.footprint[route]!);
    }
    for (let index = 0; index < next.keptCount; index++) {
      const route = next.kept[index]!;
      const parent = next.parent[route]!;
      const cell = next.cell[route]!;
      // The last child takes over its parent's set.
      const footprint = --children[parent]!
        ? footprints.copy(front.footprint[parent]!)
        : front.footprint[parent]!;
      footprints.add(footprint, cell);
      footprints.add(footprint, area + 1 + roundabout[2 * cell]!);
      footprints.add(footprint, area + 1 + roundabout[2 * cell + 1]!);
      next.footprint[route] = footprint;
      const step = (next.lastStep[route] = ++this.#steps);
      this.#stepCell[step] = cell;
      this.#stepBefore[step] = front.lastStep[parent]!;
    }
    this.#front = next;
    this.#next = front;
  }
}
