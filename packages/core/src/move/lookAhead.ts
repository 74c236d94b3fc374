import { cellAt, headingAt, isFaintAt } from '../state/body';
import type { Heading } from '../state/direction';
import type { CrashCause } from '../state/events';
import { BODY, neighbor, NOWHERE, WALL } from '../state/grid';
import { itemAt } from '../state/items';
import type { CellIndex, Game, Snake } from '../state/state';
import { askHeading, askRoute, refusal } from './askModes';

/** One step of a head, real or imagined. */
export interface Move {
  readonly snake: Snake;
  readonly from: CellIndex;
  /** The heading on which the head entered `from`. */
  readonly came: Heading;
  heading: Heading;
  /** Where it ends, or would if nothing stopped it: `NOWHERE` beyond a solid edge. */
  to: CellIndex;
  /** What stops it, if anything. */
  stop?: CrashCause;
  /** The name of the thing that stops it, where that is no edge, wall or snake. */
  stoppedBy?: string;
}

/** A cell is full before its count of segments outgrows its bits. */
const MOST_SEGMENTS = BODY - 1;

/** Whether a mode lets `move` cross a body on this cell or, with no move, lets every head always do so. */
export function isHole(game: Game, cell: CellIndex, move?: Move): boolean {
  for (const { mode, index } of game.hooks.isHole) {
    if (mode.isHole(game, cell, move, game.memory[index])) return true;
  }
  return false;
}

/** Whether the bodies on a cell block it, once `leaving` solid segments have gone. */
export function isSolid(game: Game, cell: CellIndex, leaving: number, move?: Move): boolean {
  const staying = (game.grid[cell]! & BODY) - leaving;
  if (staying <= 0) return false;
  return staying >= MOST_SEGMENTS || (staying > (game.faint.get(cell) ?? 0) && !isHole(game, cell, move));
}

export const hasSolidTailOn = (snake: Snake, cell: CellIndex): boolean =>
  cellAt(snake, snake.size - 1) === cell && !isFaintAt(snake, snake.size - 1);

function meetsBody(game: Game, move: Move): boolean {
  const { snake, to } = move;
  if (!(game.grid[to]! & BODY)) return false;
  const followsTail = !snake.coil && hasSolidTailOn(snake, to) && !itemAt(game, to)?.growth;
  return isSolid(game, to, followsTail ? 1 : 0, move);
}

/** Fills in where a move ends on its heading, and what stops it. */
function aim(game: Game, move: Move): Move {
  const ahead = (move.to = neighbor(game, move.from, move.heading));
  if (game.hooks.route.length) askRoute(game, move);

  if (move.to === NOWHERE) move.stop = 'edge';
  else if (game.grid[move.to]! & WALL) move.stop = 'wall';
  else {
    if (game.rules.modes.length) move.stoppedBy = refusal(game, move, ahead);
    if (move.stoppedBy) move.stop = 'wall';
    else if (meetsBody(game, move)) move.stop = 'body';
  }
  return move;
}

/**
 * Where a move ends and what stops it, if all the other snakes stand still. The engine, the bots and speech
 * all ask here. It starts at the head, or where the move `after` ended, on the board as it is now.
 */
export function lookAhead(
  game: Game,
  snake: Snake,
  heading: Heading,
  after?: Pick<Move, 'to' | 'heading'>,
): Move {
  const move: Move = {
    snake,
    from: after ? after.to : cellAt(snake, 0),
    came: after ? after.heading : headingAt(snake, 0),
    heading,
    to: NOWHERE,
    stop: undefined,
    stoppedBy: undefined,
  };
  if (game.hooks.steer.length) askHeading(game, move);
  return aim(game, move);
}

/** What a move would come to on another heading, with no mode steering it. A `steer` hook may ask this. */
export const lookAlong = (game: Game, move: Move, heading: Heading): Move =>
  aim(game, { ...move, heading, stop: undefined, stoppedBy: undefined });
