import { type Heading, lengthOf } from '../../board';
import { HORIZON } from './search';
import type { Senses } from './senses';
import { imagine, NEVER, type View } from './view';

/** There is no way out. */
export const TRAPPED = 0;
/** The body will open just in time, or there seems to be room to wait for it. */
export const TIGHT = 1;
/** The body will open with moves in hand for a meal or two on the way. */
export const LIKELY = 2;
/** Free cells lead to a tail, which can be followed for ever. */
export const SURE = 3;

const MOVES_IN_HAND = 2;

export interface Escape {
  readonly safety: number;
  /** The moves to the way out. */
  readonly distance: number;
  /** The free cells within reach, counted at least as far as was asked. */
  readonly room: number;
}

/** Looks for a way out from the end of `route`. */
export function escapeAfter(senses: Senses, view: View, route: readonly Heading[], roomWanted = 0): Escape {
  const after = imagine(view, route, senses.other);
  const { search } = senses;
  let safety = TRAPPED;
  let distance = 0;
  let shortestWait = NEVER;
  search.spread(after, after.turns, (_cell, move, opens) => {
    if (opens) {
      const found =
        opens === 1 ? SURE : opens + MOVES_IN_HAND <= move ? LIKELY : opens <= move ? TIGHT : TRAPPED;
      if (found > safety) [safety, distance] = [found, move];
      shortestWait = Math.min(shortestWait, opens);
      return 'skip';
    }
    return safety === SURE && search.reached >= roomWanted ? 'stop' : 'enter';
  });
  const room = search.reached;
  if (room >= HORIZON) safety = SURE;
  else if (room >= 2 * Math.min(shortestWait, lengthOf(view.team[0]!))) safety = Math.max(safety, TIGHT);
  return { safety, distance, room };
}
