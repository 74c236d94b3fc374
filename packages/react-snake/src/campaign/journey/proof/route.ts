// How the model of a player finds its way: in long straight runs, clear of danger, to the nearest thing it wants.
import { advance, type Game } from '@snakekit/core';
import {
  canTurn,
  cellAt,
  type CellIndex,
  cloneGame,
  directionOf,
  type Heading,
  itemAt,
  lengthOf,
  lookAhead,
  meaningOf,
  type Move,
  neighborsOf,
  opposite,
  snakesOf,
  tilesAt,
} from '@snakekit/core/board';

/** What it will pay, in quarters of a move. A tight turn is one that a crash follows if it comes late. */
const COST = { move: 4, turn: 1, tightTurn: 6, danger: 60 };
const HEADINGS = [0, 1, 2, 3];
/** It wants this many cells more than its length to move in. */
const SPARE_ROOM = 12;

/** One move of a route: where it takes the player's snake and, with `mirror`, the second one. */
interface Step {
  heading: Heading;
  moves: Move[];
  before: Step | undefined;
}

function stepFrom(game: Game, before: Step | undefined, heading: Heading): Step | undefined {
  const moves = before
    ? before.moves.map((last) => lookAhead(game, last.snake, (heading + last.snake.spin) & 3, last))
    : snakesOf(game, 0).map((snake) => lookAhead(game, snake, (heading + snake.spin) & 3));
  const crashes = moves.some(({ stop }) => stop) || moves[0]!.to === moves[1]?.to;
  return crashes ? undefined : { heading, moves, before };
}

function stepsFrom(game: Game, before?: Step): Step[] {
  const allowed = HEADINGS.filter((heading) =>
    before ? heading !== opposite(before.moves[0]!.heading) : canTurn(game.snakes[0]!, heading),
  );
  return allowed.map((heading) => stepFrom(game, before, heading)).filter((step) => !!step);
}

const endOf = ({ moves }: Step): CellIndex => moves[0]!.to;

function holds(game: Game, { moves }: Step, meaning: 'wanted' | 'harmful'): boolean {
  return moves.some(({ to }) => {
    const item = itemAt(game, to);
    if (item) return meaningOf(game, item) === meaning;
    return game.tiles.size > 0 && tilesAt(game, to).some((tile) => meaningOf(game, tile) === meaning);
  });
}

const isByRival = (game: Game, step: Step): boolean =>
  game.snakes.some(
    (other) => other.seat && other.lives && neighborsOf(game, cellAt(other, 0)).includes(endOf(step)),
  );

const isDangerous = (game: Game, step: Step): boolean =>
  holds(game, step, 'harmful') || (!step.before && isByRival(game, step));

function headingsTo(last: Step): Heading[] {
  return [...(last.before ? headingsTo(last.before) : []), last.heading];
}

/** The cheapest route to each wanted thing, nearest first. */
function* routesToWanted(game: Game): Generator<Heading[]> {
  const reached = new Set<CellIndex>();
  const byCost: Step[][] = [];
  const extend = (before: Step | undefined, spent: number): void => {
    const ahead = before?.moves[0]!.heading ?? game.snakes[0]!.heading;
    const steps = stepsFrom(game, before);
    const turnCost = steps.some(({ heading }) => heading === ahead) ? COST.turn : COST.tightTurn;
    for (const step of steps.filter((each) => !reached.has(endOf(each)))) {
      const extra = (step.heading === ahead ? 0 : turnCost) + (isDangerous(game, step) ? COST.danger : 0);
      (byCost[spent + COST.move + extra] ??= []).push(step);
    }
  };
  extend(undefined, 0);
  for (const [spent, steps = []] of byCost.entries()) {
    for (const step of steps) {
      if (reached.has(endOf(step))) continue;
      reached.add(endOf(step));
      if (holds(game, step, 'wanted')) yield headingsTo(step);
      else extend(step, spent);
    }
  }
}

/** The cells that can be reached after a step, counted up to `enough`. */
function roomAfter(game: Game, first: Step | undefined, enough: number): number {
  const reached = new Map<CellIndex, Step | undefined>([[first ? endOf(first) : -1, first]]);
  for (const before of reached.values()) {
    if (reached.size >= enough) return enough;
    for (const step of stepsFrom(game, before)) if (!reached.has(endOf(step))) reached.set(endOf(step), step);
  }
  return reached.size;
}

const roomWanted = (game: Game): number => lengthOf(game.snakes[0]!) + SPARE_ROOM;

function leavesRoom(game: Game, route: Heading[]): boolean {
  const trial = cloneGame(game);
  for (const heading of route) advance(trial, directionOf(heading));
  if (trial.snakes[0]!.lives < game.snakes[0]!.lives) return false;
  return trial.status !== 'playing' || roomAfter(trial, undefined, roomWanted(game)) === roomWanted(game);
}

function roomiestTurn(game: Game): Heading[] {
  const worthOf = (step: Step): number =>
    roomAfter(game, step, roomWanted(game)) / (isDangerous(game, step) ? 2 : 1) +
    (step.heading === game.snakes[0]!.heading ? 0.5 : 0);
  const rated = stepsFrom(game).map((step) => ({ step, worth: worthOf(step) }));
  const [best] = rated.sort((a, b) => b.worth - a.worth);
  return best ? [best.step.heading] : [];
}

/** The headings of its next moves. There are none if every way is blocked. */
export function findRoute(game: Game): Heading[] {
  for (const route of routesToWanted(game)) if (leavesRoom(game, route)) return route;
  return roomiestTurn(game);
}

export const isClear = (game: Game, heading: Heading): boolean => !!stepFrom(game, undefined, heading);

export function isSafe(game: Game, heading: Heading): boolean {
  const step = stepFrom(game, undefined, heading);
  return !!step && !isDangerous(game, step);
}
