import { minBy } from 'es-toolkit/array';
import {
  BODY,
  cellAt,
  type Heading,
  ITEM,
  itemAt,
  lengthOf,
  lookAhead,
  type Move,
  neighbor,
  TILE,
} from '../../board';
import type { Game } from '../../index';
import { Budget, priceOfCopy } from '../general/budget';
import type { Mood } from '../general/mood';
import type { Senses } from '../general/senses';
import { isHarmful } from '../general/targets';
import { clearTurns, headingFor, HEADINGS, legalTurns, type View } from '../general/view';
import { type Lattice, leadsTo } from '../lattice/lattice';
import { needsTrials, Trial } from './trial';
import { Walk } from './walk';

/** Turns that a trial has lived through. */
export interface Lifeline {
  readonly turns: readonly Heading[];
  /** It lasts as long as was asked, or to a good end of the game. */
  readonly holds: boolean;
}

export interface Quest {
  /** How long the lifeline should be. */
  readonly moves: number;
  /** The most moves to try. */
  readonly effort: number;
  /** Turns to begin with, as far as they go well. */
  readonly hint?: readonly Heading[] | undefined;
  /** The lattice whose streets are preferred. Along them, a snake hardly ever traps itself. */
  readonly streets?: Lattice | undefined;
  /** It eats nothing, since a meal may bring what no trial foresees. */
  readonly fasts?: boolean;
  /** A walk that is alive when the budget is spent is long enough. */
  readonly settles?: boolean;
}

/** What speaks against a move. To leave few sides open packs the body tightly. */
const COST = { harm: 30, meal: 20, offStreet: 25, crossing: 30, openSide: 1, whim: 1.5 };
const WHIMS = 64;
/** A search that gets only a few moves far is in a small pocket, and is soon given up. */
const EFFORT_PER_PROGRESS = 5;

function openSides(game: Game, { to, from }: Move): number {
  let sides = 0;
  for (const heading of HEADINGS) {
    const side = neighbor(game, to, heading);
    if (side >= 0 && side !== from && !(game.grid[side]! & ~(ITEM | TILE))) sides++;
  }
  return sides;
}

/** No lifeline may count on a leap through an item that the trial has only guessed at. */
function isForbidden({ game, firstGuess }: Trial, { from, heading, to }: Move, fasts = false): boolean {
  const item = itemAt(game, to);
  if (!item) return false;
  return (fasts && !isHarmful(game, to)) || (item.id >= firstGuess && to !== neighbor(game, from, heading));
}

function costOf(
  trial: Trial,
  turn: Heading,
  { streets, fasts }: Pick<Quest, 'streets' | 'fasts'> = {},
): number {
  const { game, team } = trial;
  let cost = 0;
  for (const snake of team) {
    const move = lookAhead(game, snake, headingFor(snake, turn));
    // Only the move itself can tell whether another snake of the team gets out of the way.
    if (move.stop && (move.stop !== 'body' || team.length === 1)) return Infinity;
    if (isForbidden(trial, move, fasts)) return Infinity;
    if (move.stop) cost += 2 * COST.harm;
    else if (game.grid[move.to]! & BODY && move.to !== cellAt(snake, snake.size - 1)) cost += COST.crossing;
    if (isHarmful(game, move.to)) cost += COST.harm;
    else if (game.grid[move.to]! & ITEM) cost += COST.meal;
    if (streets && !snake.spin && !leadsTo(streets, move.from, move.to)) cost += COST.offStreet;
    cost += COST.openSide * openSides(game, move);
  }
  return cost;
}

const isAllowed = (trial: Trial, turn: Heading, { fasts }: Quest): boolean =>
  !trial.team.some((snake) =>
    isForbidden(trial, lookAhead(trial.game, snake, headingFor(snake, turn)), fasts),
  );

/**
 * Looks for turns that keep the seat alive, by walking on greedily. From a dead end it goes back to take another
 * turn, ever further while that does not help. Gives the longest that it finds, and leaves `start` as it is.
 */
export function findLifeline(start: Trial, quest: Quest, { roll }: Mood): Lifeline {
  const { moves, effort, hint = [], settles = false } = quest;
  const walk = new Walk(start);
  const isDone = (): boolean =>
    walk.turns.length >= moves || walk.trial.hasEnded || (settles && start.budget.isSpent);

  /** `spurned` is a turn that led nowhere before. */
  function nextTurn(spurned?: Heading): Heading | undefined {
    const costs = HEADINGS.map(() => Infinity);
    for (const turn of legalTurns(walk.trial.team)) {
      costs[turn] = costOf(walk.trial, turn, quest) + (COST.whim * roll(WHIMS)) / WHIMS;
      if (turn === spurned) costs[turn] += 3 * COST.harm;
    }
    const turn = minBy(HEADINGS, (option) => costs[option]!)!;
    return costs[turn] === Infinity ? undefined : turn;
  }

  /** Walks on until it is done or stuck. It leaves the turns of `beaten` at the first fork. */
  function walkOn(beaten: readonly Heading[]): boolean {
    let hasLeft = false;
    while (!isDone()) {
      const spurned: Heading | undefined = hasLeft ? undefined : beaten[walk.turns.length];
      const turn = nextTurn(spurned);
      if (turn === undefined || !walk.take(turn)) return false;
      hasLeft = turn !== spurned;
    }
    return true;
  }

  /** Follows the hint up to any meal that the quest forbids. */
  function takeHint(): boolean {
    for (const turn of hint) {
      if (isDone() || !isAllowed(walk.trial, turn, quest)) break;
      if (!walk.take(turn)) return false;
    }
    return true;
  }

  let holds = takeHint() && walkOn([]);
  let longest = walk.turns;
  let retreat = 0;
  while (
    !holds &&
    !start.budget.isSpent &&
    walk.effort < Math.min(effort, (EFFORT_PER_PROGRESS * effort * (longest.length + 4)) / moves)
  ) {
    if (walk.turns.length > longest.length) retreat = 0;
    if (walk.turns.length >= longest.length) longest = walk.turns;
    retreat = retreat > longest.length ? 0 : retreat;
    walk.retrace(longest.slice(0, Math.max(longest.length - retreat, 0)));
    holds = walkOn(retreat ? longest : [...longest, walk.fatalTurn]);
    retreat = Math.ceil(1.5 * retreat + 1);
  }
  return { turns: holds ? walk.turns : longest, holds };
}

/**
 * The clear turns after which the seat can live for `foresight` more moves, whatever the modes do, or for as many as
 * half the budget pays for. If there are none, all clear turns.
 */
export function soundTurns({ budget }: Senses, view: View, foresight: number, mood: Mood): Heading[] {
  const { game, team } = view;
  const clear = clearTurns(view);
  if (clear.length < 2 || !needsTrials(game)) return clear;
  const share = budget.left / 2 / clear.length;
  const sound = clear.filter((turn) => {
    if (budget.isSpent || share < 2 * priceOfCopy(game)) return true;
    const allowance = new Budget(share);
    const trial = Trial.of(game, team[0]!.seat, mood, allowance);
    const quest = { moves: foresight, effort: 8 * foresight, settles: true };
    const holds = trial.take(turn) && (allowance.isSpent || findLifeline(trial, quest, mood).holds);
    budget.spend(share - allowance.left);
    return holds;
  });
  return sound.length ? sound : clear;
}

/** Whether a snake grows on a move that brings it nothing to eat, so that its tail never leaves its cell. */
export function tailsStay({ budget }: Senses, game: Game, seat: number, mood: Mood): boolean {
  // Only a coiled segment keeps a tail in place.
  if (!game.rules.modes.length || !game.snakes[seat]!.coil) return false;
  const trial = Trial.of(game, seat, mood, budget);
  const snake = trial.team[0]!;
  const turn = minBy(legalTurns(trial.team), (option) => costOf(trial, option));
  const length = lengthOf(snake);
  if (turn === undefined || !trial.take(turn)) return false;
  return lengthOf(snake) > length && !trial.game.events.some(({ type }) => type === 'eat');
}
