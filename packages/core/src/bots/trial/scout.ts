import { maxBy } from 'es-toolkit/array';
import { type CellIndex, totalLength } from '../../board';
import { type Errand, errandsFor, routeFor } from '../general/route';
import { allTargets, gapBetween } from '../general/targets';
import { clearTurns, look, type View } from '../general/view';
import { nearestLattice } from '../lattice/fit';
import { hasSlipped, type Judge, MOSTLY, type Venture } from './judge';

/** The routes that are tried for one errand. */
const TRIES = 3;
const TARGETS_COMPARED = 8;
/** From this fill on, a snake that lies mostly along streets would wait for some laps rather than leave them. */
const CROWDED = 0.2;
const LOYAL_LAPS = 1;

const isLoyal = ({ game, mood, hasStreets }: Judge): boolean =>
  hasStreets &&
  mood.laps < LOYAL_LAPS &&
  totalLength(game) > CROWDED * game.room &&
  nearestLattice(game, game.snakes[0]!).share > MOSTLY;

/** Along the streets first, since a snake that keeps to them hardly ever traps itself. */
function errandsInOrder(judge: Judge, view: View): Errand[] {
  const { game, mood, hasStreets } = judge;
  const free = errandsFor(view, mood);
  if (!hasStreets) return free;
  const { lattice } = nearestLattice(game, view.team[0]!);
  const alongStreets = free
    .filter(({ thorough }) => !thorough)
    .map((errand) => ({ ...errand, streets: lattice }));
  return isLoyal(judge) ? alongStreets : [alongStreets[0]!, ...free];
}

/** The first route of these errands that the judge finds safe. */
function firstSafe(judge: Judge, view: View, errands: readonly Errand[]): Venture | undefined {
  const { senses, mood } = judge;
  // Several errands may find the same route.
  const tried = new Set<string>();
  for (const errand of errands) {
    const shunned: CellIndex[] = [];
    let turns = clearTurns(view);
    for (let tries = 0; tries < TRIES && !senses.budget.isSpent; tries++) {
      const route = routeFor(senses, view, turns, { ...errand, shunned });
      if (!route || tried.has(route.join())) break;
      tried.add(route.join());
      const run = judge.run(route);
      const venture = judge.vet(run);
      if (venture) return venture;
      // Another way in, or another start, leaves the body lying differently.
      if (run.turns.length > 1 && (run.crashes || mood.roll(2))) shunned.push(run.lastCell);
      else turns = turns.filter((turn) => turn !== route[0]);
    }
  }
}

/** The errands to each of the nearest targets by itself, where there are several. */
function errandsByTarget({ game, mood }: Judge, view: View): Errand[][] {
  const targets = allTargets(game);
  if (targets.length < 2) return [];
  const errands = errandsFor(view, mood);
  const gapTo = (cell: CellIndex): number => gapBetween(game, view.heads[0]!, cell);
  return [...targets]
    .sort((a, b) => gapTo(a.cell) - gapTo(b.cell))
    .slice(0, TARGETS_COMPARED)
    .map((target) => errands.map((errand) => ({ ...errand, targets: [target] })));
}

/** A safe route to something wanted: as a rule the first that it finds. */
export function scout(judge: Judge): Venture | undefined {
  const view = look(judge.game, 0, judge.senses.present);
  let venture = firstSafe(judge, view, errandsInOrder(judge, view));
  // The nearest target may be a trap that hides the others.
  if (!venture && !isLoyal(judge)) venture = firstSafe(judge, view, errandsByTarget(judge, view).flat());
  if (!venture || !hasSlipped(venture.end)) return venture;
  const others = errandsByTarget(judge, view).flatMap((errands) => firstSafe(judge, view, errands) ?? []);
  return maxBy([venture, ...others], ({ end }) => judge.roomIn(end));
}
