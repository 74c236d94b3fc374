import { type Heading, lengthOf } from '../../board';
import { horizonOf } from './search';
import type { Senses } from './senses';
import { isHarmful, isLastMeal } from './targets';
import { imagine, NEVER, type View } from './view';

/** There is no way out. */
export const TRAPPED = 0;
/** There is one if all goes well, or at the price of something harmful. */
export const TIGHT = 1;
/** There is one even after a meal or two on the way. */
export const LIKELY = 2;
/** Free cells lead to the tail, which can be followed for ever, or there is room in plenty. */
export const SURE = 3;

const MOVES_IN_HAND = 2;
/** Cells per segment that count as room in plenty. */
const PLENTY = 2;

export interface Escape {
  readonly safety: number;
  /** The moves to the part of the body that can be followed, or 0. */
  readonly distance: number;
  /** The cells within reach, counted until the snake is sure to be safe. */
  readonly room: number;
}

/** How safe it is to get, on `move`, to a part of the body that leaves on move `opens`. */
function safetyBehind(opens: number, move: number): number {
  if (opens === 1) return SURE;
  if (opens + MOVES_IN_HAND <= move) return LIKELY;
  return opens <= move ? TIGHT : TRAPPED;
}

/** A lone snake is safe once it gets behind a part of its own body as that moves off. */
function byFollowing({ search }: Senses, view: View, braves: boolean): Escape {
  let safety = TRAPPED;
  let distance = 0;
  let shortestWait = NEVER;
  search.spread(view, view.turns, (cell, move, opens) => {
    if (!braves && isHarmful(view.game, cell)) return 'skip';
    if (!opens) return safety === SURE ? 'stop' : 'enter';
    const found = safetyBehind(opens, move);
    if (found > safety) {
      safety = found;
      distance = move;
    }
    shortestWait = Math.min(shortestWait, opens);
    return 'skip';
  });
  const room = search.reached;
  const canWait = room >= PLENTY * Math.min(shortestWait, lengthOf(view.team[0]!));
  return {
    safety: room >= horizonOf(view) ? SURE : Math.max(safety, canWait ? TIGHT : TRAPPED),
    distance,
    room,
  };
}

/** A rival can cut a snake off from its tail, and a tail that stays cannot be followed. Then only room counts. */
function byRoom({ search }: Senses, view: View, braves: boolean): Escape {
  const { game, team } = view;
  const length = lengthOf(team[0]!);
  const plenty = Math.min(PLENTY * length, game.room / 2 / team.length, horizonOf(view));
  search.spread(view, view.turns, (cell, move, opens) => {
    if (opens > move || (!braves && isHarmful(game, cell))) return 'skip';
    return search.reached >= plenty ? 'stop' : 'enter';
  });
  const room = search.reached;
  if (room >= plenty) return { safety: SURE, distance: 0, room };
  return { safety: room >= plenty / PLENTY ? TIGHT : TRAPPED, distance: 0, room };
}

/** Looks for a way out from the end of `route`. */
export function escapeAfter(senses: Senses, view: View, route: readonly Heading[]): Escape {
  const { game } = view;
  const after = imagine(view, route, senses.other);
  if (isLastMeal(game, view.team[0]!, after.heads[0]!)) return { safety: SURE, distance: 0, room: game.room };
  const seek = game.rules.players > 1 || view.tailsStay ? byRoom : byFollowing;
  const escape = seek(senses, after, false);
  if (escape.safety > TRAPPED || !(game.tiles.size || game.items.some(({ cell }) => isHarmful(game, cell))))
    return escape;
  const costly = seek(senses, after, true);
  return { ...costly, safety: Math.min(costly.safety, TIGHT) };
}
