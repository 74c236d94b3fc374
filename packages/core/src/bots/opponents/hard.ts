import { minBy } from 'es-toolkit/array';
import { type CellIndex, type Heading, lengthOf } from '../../board';
import type { Game } from '../../index';
import { escapeAfter, TRAPPED } from '../general/escape';
import { forage, safeMeal } from '../general/forage';
import type { Mood } from '../general/mood';
import { routeFor } from '../general/route';
import type { Visitor } from '../general/search';
import type { Senses } from '../general/senses';
import { bestTargets, gapBetween, isLastMeal } from '../general/targets';
import { harms, look, type View } from '../general/view';
import { soundTurns } from '../trial/lifeline';
import { boldTurns, isStarving, outweighs, rivalSeats, waryTurns } from './rivals';

/** What each thing is worth, as a share of the board. */
const WORTH = { lastMeal: 4, foodInRace: 0.45, foodItWins: 0.15, otherFood: 0.01, harm: -0.5, trap: -2 };
/** A territory of fewer cells than this, per segment, is one that a rival could close. */
const ELBOW_ROOM = 1.5;
/** The moves for which it tries out what the modes will do. */
const FORESIGHT = 12;
/** A territory is an estimate, for which the modes' say in far moves is not worth its price. */
const ROUGH = { rough: true };

type Cells = ReadonlySet<CellIndex>;

/** A first move towards food, and what it is worth. */
interface Pursuit {
  readonly turn: Heading;
  readonly worth: number;
}

/** Whether points decide the game, so that food matters more than room. */
const isRace = ({ rules }: Game): boolean => rules.winScore !== undefined || !rules.restock;

/**
 * Marks the first move on which the seat would lose each cell to a rival, where 0 means never. It gives the `wanted`
 * cell that is nearest to each rival.
 */
function markClaims(senses: Senses, { game, team, tailsStay }: View, wanted: Cells): CellIndex[] {
  const { search, claims } = senses;
  const { seat } = team[0]!;
  claims.fill(0);
  return rivalSeats(game, seat).flatMap((rival) => {
    const theirs = look(game, rival, senses.other, tailsStay);
    const grace = outweighs(game, seat, rival) ? 1 : 0;
    let nearest: CellIndex | undefined;
    const claim: Visitor = (cell, move, opens) => {
      if (opens > move) return 'skip';
      claims[cell] = Math.min(claims[cell] || Infinity, move + grace);
      if (wanted.has(cell)) nearest ??= cell;
      return 'enter';
    };
    search.spread(theirs, theirs.turns, claim, ROUGH);
    return nearest ?? [];
  });
}

/** The cells that the seat gets to before any rival after this turn, and whether a `wanted` one is among them. */
function territory({ search, claims }: Senses, view: View, turn: Heading, wanted: Cells) {
  let isFed = false;
  const take: Visitor = (cell, move, opens) => {
    if (opens > move || (claims[cell] && claims[cell] <= move)) return 'skip';
    isFed ||= wanted.has(cell);
    return 'enter';
  };
  search.spread(view, [turn], take, ROUGH);
  return { cells: search.reached, isFed };
}

/** Goes for the nearest food, but leaves any that a rival is heading for and will get to first. */
function race(
  senses: Senses,
  view: View,
  turns: readonly Heading[],
  contested: readonly CellIndex[],
): Pursuit | undefined {
  const { game, team, heads } = view;
  const targets = bestTargets(game, team[0]!).filter(
    ({ cell }) => !contested.includes(cell) || senses.claims[cell]! >= gapBetween(game, heads[0]!, cell),
  );
  const turn = targets.length ? routeFor(senses, view, turns, { targets })?.[0] : undefined;
  if (turn === undefined) return;
  const wins = targets.every(({ cell }) => isLastMeal(game, team[0]!, cell));
  return { turn, worth: wins ? WORTH.lastMeal : WORTH.foodInRace };
}

/** Takes the food that it can win, and otherwise as much of the board as it can, which squeezes its rivals. */
export function hard(senses: Senses, view: View, mood: Mood): Heading | undefined {
  const { game, team } = view;
  const sound = soundTurns(senses, view, FORESIGHT, mood);
  if (isStarving(mood)) return forage(senses, view, boldTurns(view, sound, mood), mood)[0];
  const turns = waryTurns(senses, view, sound);
  const wanted = new Set(bestTargets(game, team[0]!).map(({ cell }) => cell));
  const contested = markClaims(senses, view, wanted);
  const pursuit = isRace(game) ? race(senses, view, turns, contested) : undefined;
  const toFood = pursuit?.turn ?? safeMeal(senses, view, turns, mood)?.[0];
  const roomNeeded = ELBOW_ROOM * lengthOf(team[0]!);
  return minBy(turns, (turn) => {
    const { cells, isFed } = territory(senses, view, turn, wanted);
    const cramped = Math.max(1 - cells / roomNeeded, 0);
    // Half a cell of chance breaks ties.
    let worth = (cells + mood.roll(2) / 2) / game.room - cramped;
    if (turn === toFood) worth += pursuit?.worth ?? (isFed ? WORTH.foodItWins : WORTH.otherFood);
    if (harms(view, turn)) worth += WORTH.harm;
    if (cramped && escapeAfter(senses, view, [turn]).safety === TRAPPED) worth += WORTH.trap;
    return -worth;
  });
}
