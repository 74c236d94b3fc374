import { cellAt, type CellIndex, cellOf, type Heading, headingAt, isHole } from '@snakekit/core/board';
import type { Draw } from './brush';
import { planFace } from './face';
import { bell, max, min, PI, round, STEP_X, STEP_Y } from './math';
import { type Point, shapePiece, TAPER } from './piece';
import { createSkin } from './skin';
import type { Stage } from './stage';
import { SWALLOW_MOVES, SWALLOW_SPEED, type Track } from './track';

/** A glide has this many positions: too many to be seen, and few enough for each shape to be worked out once. */
const STEPS = 32;

/** Up to this many segments in a straight line are drawn as one piece, which takes far fewer calls. */
const LONGEST_PIECE = 4;

/** A segment as it lies on its cell. `turn` is in quarter turns clockwise. */
interface Link {
  index: number;
  cell: CellIndex;
  entry: Heading;
  turn: number;
  hole: boolean;
}

function linkAt({ game, snake }: Track, index: number): Link {
  // The ring still holds the segment that the tail has just left.
  const cell = cellAt(snake, index);
  const entry = headingAt(snake, index);
  const turn = index && (headingAt(snake, index - 1) - entry) & 3;
  return { index, cell, entry, turn, hole: isHole(game, cell) };
}

/** Whether a link runs straight on into the one before it, with no edge or portal between. */
function runsInto({ game }: Track, back: Link, front: Link): boolean {
  const from = cellOf(game, back.cell);
  const to = cellOf(game, front.cell);
  return (
    back.index === front.index + 1 &&
    !(back.turn || front.turn || back.hole || front.hole) &&
    to.x - from.x === STEP_X[back.entry] &&
    to.y - from.y === STEP_Y[back.entry]
  );
}

/** `links` is one corner or a straight line, back to front. */
function planPiece(stage: Stage, track: Track, links: Link[]): Draw {
  const { context, goTo, pose, within, tube, pieces } = stage;
  const { game, snake } = track;
  const { size, vacated } = snake;
  const { index, cell, entry, turn, hole } = links[0]!;
  const count = links.length;
  const front = links[count - 1]!.cell;
  const middle = index - (count - 1) / 2;
  const reach = count / 2 + 1;
  const angle = (entry * PI) / 2;
  const movesSinceMeal = game.tick - track.ate;
  const skin = (track.skin ??= createSkin(stage, snake));
  const face = index <= count && planFace(stage, track, skin);

  /** Turns a point of a piece to the heading on which the snake entered it. */
  const drawAt = (point: Point, draw: (...pose: Point) => void): void =>
    draw(
      -point[0] * STEP_Y[entry]! - point[1] * STEP_X[entry]!,
      point[0] * STEP_X[entry]! - point[1] * STEP_Y[entry]!,
      point[2] + angle,
      point[3],
    );

  function draw(): void {
    const glide = round(track.glide * STEPS) / STEPS;
    const head = min(middle - 1 + glide, reach);
    const tail = max(min(head, middle - size + (vacated < 0 ? 1 : glide)), -count / 2 - TAPER);
    if (tail >= reach - 0.5) return;

    const sinceMeal = movesSinceMeal + glide;
    const lump = middle - 1 + glide - sinceMeal * SWALLOW_SPEED;
    // Head and tail each span under eight cells, so this is a different whole number for every shape.
    const shape = (((head * STEPS * 8 + tail) * STEPS) << 6) + count * 8 + turn * 2 + +hole;
    let piece = pieces.get(shape);
    if (sinceMeal < SWALLOW_MOVES && lump > -reach && lump < reach) {
      piece = shapePiece(tube, count, turn, head, tail, hole, lump, bell(sinceMeal / SWALLOW_MOVES));
    } else if (!piece) pieces.set(shape, (piece = shapePiece(tube, count, turn, head, tail, hole)));

    for (let band = 0; band < tube.length; band++) {
      pose(0, skin.drops[band], angle);
      context.fillStyle = skin.colors[band]!;
      context.fill(piece.outlines[band]!);
    }
    for (let link = 0; link < count && link < index; link++) {
      goTo(links[link]!.cell);
      if (piece.patterns[link]![3]) drawAt(piece.patterns[link]!, skin.segment);
    }
    if (face && head < reach - 0.5) {
      goTo(front);
      drawAt(piece.face, face);
    }
  }

  return () => within(cell, front, draw);
}

/** Adds what a snake shows on some cells to `layers`, tail first. */
export function planSnake(stage: Stage, track: Track, cells: CellIndex[], layers: Draw[]): void {
  const runs: Link[][] = [];
  for (const index of cells.flatMap(track.on).sort((one, other) => other - one)) {
    const link = linkAt(track, index);
    const run = runs.at(-1);
    if (run && run.length < LONGEST_PIECE && runsInto(track, run.at(-1)!, link)) run.push(link);
    else runs.push([link]);
  }
  for (const run of runs) layers.push(planPiece(stage, track, run));
}
