// Which cells a mirrored pair can get to. The two heads move by opposite steps, so the sum of their places stays
// the same, and each has the other's walls to mind as well as its own.
import {
  cellAt,
  type CellIndex,
  cellOf,
  flood,
  type Game,
  type GameState,
  indexOf,
  isWalledUp,
  neighbor,
  neighborsOf,
  NOWHERE,
  opposite,
} from '../board';
import type { Cell } from '../rules/rules';
import { SKIMMED } from '../state/work';

/** How many cells are searched for a way round a new wall, before the whole board is. */
const DETOUR_CELLS = 100;

/** The heads of one player, and the sum of their places. */
export interface Pair {
  readonly heads: CellIndex[];
  readonly sum: Cell;
}

export interface Reach {
  pairs: Pair[];
  /** `game.room` when the cells were marked. It changes with each lasting wall. */
  room: number;
  /** 1 on each cell in reach. Until something may have cut the board up, the sums say it all, and there are no marks. */
  marks: Uint8Array | undefined;
  /** Something, such as a portal or a wait, has shifted one snake and not the other. */
  hasSlipped: boolean;
}

export function pairsOf(game: Game): Pair[] {
  const { snakes, rules, width, height, wraps } = game;
  const images = snakes.slice(rules.players).filter((image) => image.lives);
  return images.map((image) => {
    const heads = [cellAt(snakes[image.seat]!, 0), cellAt(image, 0)];
    const [own, other] = [cellOf(game, heads[0]!), cellOf(game, heads[1]!)];
    const [x, y] = [own.x + other.x, own.y + other.y];
    return { heads, sum: wraps ? { x: x % width, y: y % height } : { x, y } };
  });
}

/** Where one head is while the other is on `cell`. */
function across({ width, height, wraps }: Game, { sum }: Pair, cell: CellIndex): CellIndex {
  const x = sum.x - (cell % width);
  const y = sum.y - Math.floor(cell / width);
  if (!wraps && (x < 0 || x >= width || y < 0 || y >= height)) return NOWHERE;
  return ((y + height) % height) * width + ((x + width) % width);
}

/** Whether a head on `cell` leaves the other a place. */
export function suitsPair(game: Game, pair: Pair, cell: CellIndex): boolean {
  const other = across(game, pair, cell);
  return other !== cell && !isWalledUp(game, other);
}

/** A portal that only one of the two would go through counts as shut: if a player takes it, the marks are made anew. */
function markReach(game: GameState, pairs: readonly Pair[]): Uint8Array {
  const marks = new Uint8Array(game.grid.length);
  for (const pair of pairs) {
    const seen = new Uint8Array(game.grid.length);
    for (const head of pair.heads) seen[head] = 1;
    const cells = flood(game, pair.heads, (cell, from, heading) => {
      if (seen[cell] || isWalledUp(game, cell) || !suitsPair(game, pair, cell)) return false;
      const staysInStep =
        neighbor(game, across(game, pair, from), opposite(heading)) === across(game, pair, cell);
      if (staysInStep) seen[cell] = 1;
      return staysInStep;
    });
    for (const cell of cells) marks[cell] = 1;
    game.searched += 8 * cells.length + marks.length / SKIMMED;
  }
  return marks;
}

export function surveyReach(game: GameState, hasSlipped = false): Reach {
  const pairs = pairsOf(game);
  const isEmpty = !game.wallCount && !game.portals.size;
  return { pairs, room: game.room, marks: isEmpty ? undefined : markReach(game, pairs), hasSlipped };
}

export const isInReach = (game: Game, { pairs, marks }: Reach, cell: CellIndex): boolean =>
  marks ? marks[cell] === 1 : !isWalledUp(game, cell) && pairs.some((pair) => suitsPair(game, pair, cell));

/** Whether the same pairs are on the board, with the same sums. It is asked on every move. */
function keepsStep(game: Game, pairs: readonly Pair[]): boolean {
  const { snakes, rules } = game;
  let count = 0;
  for (let index = rules.players; index < snakes.length; index++) {
    const image = snakes[index]!;
    if (!image.lives) continue;
    const pair = pairs[count++];
    if (!pair || across(game, pair, cellAt(snakes[image.seat]!, 0)) !== cellAt(image, 0)) return false;
  }
  return count === pairs.length;
}

function hasShortWayRound(game: GameState, reach: Reach, shut: CellIndex): boolean {
  const sides = neighborsOf(game, shut).filter((cell) => isInReach(game, reach, cell));
  const seen = new Set(sides.slice(0, 1));
  const isJoined = (): boolean => sides.every((side) => seen.has(side));
  flood(
    game,
    [...seen],
    (cell) => {
      const isNew = !seen.has(cell) && isInReach(game, reach, cell);
      if (isNew) seen.add(cell);
      return isNew;
    },
    () => isJoined() || seen.size > DETOUR_CELLS,
  );
  game.searched += 8 * seen.size;
  return isJoined();
}

const wallsBuiltOnThisMove = (game: Game): CellIndex[] =>
  game.events
    .flatMap((event) => (event.type === 'wall' ? [indexOf(game, event.cell)] : []))
    .filter((cell) => isWalledUp(game, cell));

/**
 * One new wall with a short way round it costs a lone pair just that cell and the one across, which spares a flood
 * of the board. It says whether that was so. If not, the marks are spoilt.
 */
function markNewWall(game: GameState, reach: Reach): boolean {
  const [pair, ...others] = reach.pairs;
  if (!pair || others.length || game.portals.size || game.room !== reach.room - 1) return false;
  const [wall, ...more] = wallsBuiltOnThisMove(game);
  if (wall === undefined || more.length) return false;
  reach.room = game.room;
  const { marks } = reach;
  const wasInReach = marks ? marks[wall] === 1 : suitsPair(game, pair, wall);
  // Such a wall changes nothing, unless a new life has put the pair in another part of the board.
  if (!wasInReach) return isInReach(game, reach, cellAt(game.snakes[0]!, 0));
  if (marks) marks[wall] = marks[across(game, pair, wall)] = 0;
  // The way round the cell across is the image of this one.
  return hasShortWayRound(game, reach, wall);
}

/** Surveys the board again if a lasting wall has come or gone, or if a pair has slipped. It says whether it did. */
export function refresh(game: GameState, reach: Reach): boolean {
  const slips = !keepsStep(game, reach.pairs);
  if (!slips && reach.room === game.room) return false;
  if (slips || !markNewWall(game, reach)) Object.assign(reach, surveyReach(game, reach.hasSlipped || slips));
  return true;
}
