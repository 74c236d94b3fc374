import {
  cellAt,
  type CellIndex,
  type Heading,
  headingAt,
  isFaintAt,
  isHole,
  thingOf,
  tilesAt,
  type Game,
} from '@snakekit/core/board';
import type { DrawnSnake } from './drawnSnake';
import { STEP_X, STEP_Y } from '../math';

/** Up to this many segments in a straight line are drawn as one piece, which takes far fewer calls. */
const LONGEST_RUN = 16;

/** A faint segment lies in another plane, and a raised one on top of a bridge. */
export type Tier = 'faint' | 'plain' | 'raised';

/** A segment as it lies on its cell. */
export interface Segment {
  index: number;
  cell: CellIndex;
  /** The heading on which the snake entered the cell. */
  entry: Heading;
  /** To the heading on which it left, in quarter turns clockwise. */
  turn: number;
  hole: boolean;
  tier: Tier;
}

const isRaised = (game: Game, cell: CellIndex, entry: Heading): boolean =>
  game.tiles.has(cell) &&
  tilesAt(game, cell).some(
    ({ name, heading = 0 }) => thingOf(game, name)?.above === 'across' && heading % 2 === entry % 2,
  );

function segmentAt({ game, snake }: DrawnSnake, index: number): Segment {
  const cell = cellAt(snake, index);
  const entry = headingAt(snake, index);
  const tier = isFaintAt(snake, index) ? 'faint' : isRaised(game, cell, entry) ? 'raised' : 'plain';
  const exit = index ? headingAt(snake, index - 1) : entry;
  return {
    index,
    cell,
    entry,
    turn: (exit - entry + 4) % 4,
    hole: isHole(game, cell),
    tier,
  };
}

/** Whether a segment runs straight on into the one before it, with no edge or portal between. */
function runsInto({ game: { width } }: DrawnSnake, back: Segment, front: Segment): boolean {
  if (back.index !== front.index + 1 || back.turn || front.turn || back.hole || front.hole) return false;
  if (back.tier !== front.tier) return false;
  const right = (front.cell % width) - (back.cell % width);
  return right === STEP_X[back.entry] && front.cell - back.cell - right === STEP_Y[back.entry]! * width;
}

/** A snake's segments on some cells, tail first, in runs: each is one corner or a straight line. */
export function runsOn(drawn: DrawnSnake, cells: CellIndex[], smooth: boolean): Segment[][] {
  const runs: Segment[][] = [];
  for (const index of cells.flatMap(drawn.indexesOn).sort((one, other) => other - one)) {
    // Only a gliding tail is seen on the cell that it has left.
    if (index === drawn.snake.size && !smooth) continue;
    const segment = segmentAt(drawn, index);
    const run = runs.at(-1);
    if (run && run.length < LONGEST_RUN && runsInto(drawn, run.at(-1)!, segment)) run.push(segment);
    else runs.push([segment]);
  }
  return runs;
}
