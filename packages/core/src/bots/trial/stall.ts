import type { Heading } from '../../board';
import { makeRoom } from '../general/forage';
import { PATIENCE } from '../general/mood';
import { clearTurns, look } from '../general/view';
import type { Judge, Manner, Venture } from './judge';
import type { Lifeline } from './lifeline';

/** The most moves that the snake plays for time before it looks for a meal again. */
const LONGEST_STALL = 10;
/** A search on which the snake's life depends gets this many times the effort. */
const EMERGENCY = 8;

/** Some moves of the long way round to the tail, which is the best way to wait among walls. */
function windingRoute({ start, senses, mood }: Judge, moves: number): Heading[] {
  const trial = start.copy();
  const route: Heading[] = [];
  while (route.length < moves) {
    const view = look(trial.game, 0, senses.present);
    const turn = makeRoom(senses, view, clearTurns(view), mood);
    if (turn === undefined || !trial.take(turn)) break;
    route.push(turn);
  }
  return route;
}

/** A fresh lifeline changes how the body lies, so it comes before the one that is `known`. */
function bestLifeline(judge: Judge, known: readonly Heading[]): Lifeline {
  // Along streets, to dodge a meal does more harm than to eat it.
  const fasts = !judge.hasStreets;
  const manners: Manner[] = [
    { fasts },
    { fasts, hint: known },
    { fasts: true, hint: judge.chase(judge.start) },
    { hint: known, zeal: EMERGENCY },
    { zeal: EMERGENCY },
  ];
  let best: Lifeline = { turns: [], holds: false };
  for (const manner of manners) {
    const lifeline = judge.lifelineFrom(judge.start, manner);
    if (lifeline.holds) return lifeline;
    if (lifeline.turns.length > best.turns.length) best = lifeline;
  }
  return best;
}

/** Plays for time. It gives no turn if every turn crashes. */
export function stall(judge: Judge, known: readonly Heading[]): Venture {
  const { mood } = judge;
  const moves = 1 + mood.roll(LONGEST_STALL);
  const wantsChange = mood.laps > PATIENCE.restless && !mood.roll(3);
  if (!judge.hasStreets && !wantsChange) {
    const winding = judge.vet(judge.run(windingRoute(judge, moves)));
    if (winding?.turns.length && winding.lifeline.holds) return winding;
  }
  const { turns, holds } = bestLifeline(judge, known);
  const run = judge.run(turns.slice(0, holds ? moves : 1));
  return { ...run, lifeline: { turns: turns.slice(run.turns.length), holds } };
}
