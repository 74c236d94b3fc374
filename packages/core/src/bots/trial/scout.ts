import { type CellIndex, totalLength } from '../../board';
import { type Errand, errandsFor, routeFor } from '../general/route';
import { clearTurns, look, type View } from '../general/view';
import { nearestLattice } from '../lattice/fit';
import { type Judge, MOSTLY, type Venture } from './judge';

/** The routes that are tried for one errand. */
const TRIES = 3;
/** From this fill on, a snake that lies mostly along streets would wait for some laps rather than leave them. */
const CROWDED = 0.2;
const LOYAL_LAPS = 2;

/** Along the streets first, since a snake that keeps to them hardly ever traps itself. */
function errandsInOrder({ game, mood, hasStreets }: Judge, view: View): Errand[] {
  const free = errandsFor(view, mood);
  if (!hasStreets) return free;
  const { lattice, share } = nearestLattice(game, view.team[0]!);
  const alongStreets = free
    .filter(({ everyHeading }) => !everyHeading)
    .map((errand) => ({ ...errand, streets: lattice }));
  const isLoyal = totalLength(game) > CROWDED * game.room && share > MOSTLY && mood.laps < LOYAL_LAPS;
  return isLoyal ? alongStreets : [alongStreets[0]!, ...free];
}

/** The first route to something wanted that the judge finds safe. */
export function scout(judge: Judge): Venture | undefined {
  const { game, senses } = judge;
  const view = look(game, 0, senses.present);
  // Several errands may find the same route.
  const tried = new Set<string>();
  for (const errand of errandsInOrder(judge, view)) {
    const shunned: CellIndex[] = [];
    let turns = clearTurns(view);
    for (let tries = 0; tries < TRIES; tries++) {
      const route = routeFor(senses, view, turns, { ...errand, shunned });
      if (!route || tried.has(route.join())) break;
      tried.add(route.join());
      const run = judge.run(route);
      const venture = judge.vet(run);
      if (venture) return venture;
      if (run.mishap !== undefined && run.turns.length > 1) shunned.push(run.mishap);
      else turns = turns.filter((turn) => turn !== route[0]);
    }
  }
}
