import {
  canTurn,
  cellAt,
  type CellIndex,
  type Heading,
  headingAt,
  isFaintAt,
  isHole,
  itemAt,
  lengthOf,
  lookAhead,
  type Move,
  opposite,
  type Snake,
  snakesOf,
  WALL,
} from '../../board';
import type { Game } from '../../index';
import { isHarmful } from './targets';

/** The opening time of a cell that is never to be entered. */
export const NEVER = 1e9;

export const HEADINGS: readonly Heading[] = [0, 1, 2, 3];

/** A position as one seat sees it: the real one, or one that it imagines. */
export interface View {
  readonly game: Game;
  /** The snakes that one turn steers. */
  readonly team: readonly Snake[];
  /** One per snake of the team. */
  readonly heads: readonly CellIndex[];
  /** The heading on which each head entered its cell. */
  readonly headings: readonly Heading[];
  /** The turns that the team may take next. */
  readonly turns: readonly Heading[];
  /** The first move on which the body will have left each cell, or 0 if it is clear. The next move is 1. */
  readonly opens: Int32Array;
  /** No body ever leaves a cell. */
  readonly tailsStay: boolean;
}

/** The heading that a turn of its player asks of a snake. */
export const headingFor = ({ spin }: Snake, turn: Heading): Heading => (turn + spin) & 3;

export const legalTurns = (team: readonly Snake[]): Heading[] =>
  HEADINGS.filter((turn) => team.every((snake) => canTurn(snake, headingFor(snake, turn))));

/** Fills `opens` as it will be after `moves` moves, on the last of which the team grows. */
function markBodies({ game, team, opens, tailsStay }: View, moves: number, growth: number): void {
  opens.fill(0);
  for (const snake of game.snakes) {
    if (!snake.lives) continue;
    const headOpens = lengthOf(snake) - moves + (team.includes(snake) ? growth : 0);
    const staying = tailsStay ? snake.size : Math.min(snake.size, headOpens);
    for (let index = 0; index < staying; index++) {
      if (isFaintAt(snake, index)) continue;
      const cell = cellAt(snake, index);
      // Food may lie under a body. A snake that grows by it keeps its tail in place for that move.
      const delay = itemAt(game, cell)?.growth ? 1 : 0;
      opens[cell] = tailsStay ? NEVER : Math.max(opens[cell]!, headOpens - index + delay);
    }
  }
}

/** The game as it stands. The view keeps `opens`, and writes over it. */
export function look(game: Game, seat: number, opens: Int32Array, tailsStay = false): View {
  const team = snakesOf(game, seat);
  const heads = team.map((snake) => cellAt(snake, 0));
  const headings = team.map((snake) => headingAt(snake, 0));
  const view = { game, team, heads, headings, turns: legalTurns(team), opens, tailsStay };
  markBodies(view, 0, 0);
  return view;
}

/** The move that a turn gives each head of the team: the next one, or the one after the moves `before`. */
export const movesAfter = (view: View, turn: Heading, before?: readonly Move[]): Move[] =>
  view.team.map((snake, member) =>
    lookAhead(
      view.game,
      snake,
      headingFor(snake, turn),
      before?.[member] ?? { to: view.heads[member]!, heading: view.headings[member]! },
    ),
  );

/** Where a turn takes each head of the team. */
export const headsAfter = (view: View, turn: Heading): CellIndex[] =>
  movesAfter(view, turn).map(({ to }) => to);

/** The position after the team has taken `route`, and eaten whatever lies at its end. */
export function imagine(view: View, route: readonly Heading[], opens: Int32Array): View {
  const { game, team, tailsStay } = view;
  const steps: Move[][] = [];
  for (const turn of route) {
    const moves = movesAfter(view, turn, steps.at(-1));
    // The far part of a route may have been found without asking the modes.
    if (steps.length && moves.some((move) => openingOf(view, move) === NEVER)) break;
    steps.push(moves);
  }
  const heads = steps.at(-1)!.map(({ to }) => to);
  const headings = steps.at(-1)!.map(({ heading }) => heading);
  const turns = HEADINGS.filter((turn) => headingFor(team[0]!, turn) !== opposite(headings[0]!));
  const after = { game, team, heads, headings, turns, opens, tailsStay };

  const growth = heads.reduce((sum, head) => sum + (itemAt(game, head)?.growth ?? 0), 0);
  markBodies(after, steps.length, growth);
  steps.forEach((moves, index) => {
    const age = steps.length - 1 - index;
    for (const { snake, to } of moves)
      opens[to] = tailsStay ? NEVER : Math.max(lengthOf(snake) + growth - age, 0);
  });
  return after;
}

/** The first move on which a head may enter `cell`, as far as walls and bodies go. */
export const opening = ({ game, opens }: View, cell: CellIndex): number =>
  game.grid[cell]! & WALL ? NEVER : opens[cell]!;

/** The first move on which `move` could be made. What stops it, other than a body, is taken to stay. */
export function openingOf({ game, opens }: View, move: Move): number {
  if (move.stop && move.stop !== 'body') return NEVER;
  return opens[move.to] && !isHole(game, move.to, move) ? opens[move.to]! : 0;
}

export const harms = (view: View, turn: Heading): boolean =>
  headsAfter(view, turn).some((cell) => isHarmful(view.game, cell));

/** The turns that do not crash at once, unless another snake gets in the way. */
export const clearTurns = (view: View): Heading[] =>
  view.turns.filter((turn) =>
    movesAfter(view, turn).every(
      (move, member, moves) =>
        openingOf(view, move) <= 1 &&
        moves.findIndex(({ to }) => to === move.to) === member &&
        !view.heads.includes(move.to),
    ),
  );
