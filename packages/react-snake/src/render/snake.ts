import { type CellIndex, type Heading, headingAt, isHole } from '@snakekit/core/board';
import type { Pose } from './brush';
import { drawFace, drawMarks } from './face';
import { glideOf } from './glide';
import { bell, max, min, PI, round, STEP_X, STEP_Y } from './math';
import { seatPaint } from './palette';
import { type Point, shapePiece, TAPER } from './piece';
import type { Stage } from './stage';
import { SWALLOW_MOVES, SWALLOW_SPEED, type Track } from './track';

/** A glide has this many positions: too many to be seen, and few enough for each shape to be worked out once. */
const STEPS = 64;

/** A head or a swallow further than this from a cell's centre makes no difference to the cell. */
const REACH = 1.5;

/** Turns a point of a piece to the heading on which the snake entered its cell. */
const turned = (point: Point, entry: Heading): Required<Pose> => [
  -point[0] * STEP_Y[entry]! - point[1] * STEP_X[entry]!,
  point[0] * STEP_X[entry]! - point[1] * STEP_Y[entry]!,
  point[2] + (entry * PI) / 2,
  point[3],
];

/** Draws what a snake shows on the cell of one segment. */
export function drawSegment(
  stage: Stage,
  track: Track,
  cell: CellIndex,
  index: number,
  facing: Heading,
): void {
  const { context, tube, pieces } = stage;
  const { game, snake } = track;
  const { size, vacated } = snake;
  const glide = round(glideOf(stage, track) * STEPS) / STEPS;
  const head = min(index - 1 + glide, REACH);
  const tail = max(min(head, index - size + (vacated < 0 ? 1 : glide)), -0.5 - TAPER);
  if (tail >= 1) return;

  const own = seatPaint(snake.seat);
  const entry = index < size ? headingAt(snake, index) : vacated & 3;
  const turn = index ? (headingAt(snake, index - 1) - entry) & 3 : 0;
  const hole = isHole(game, cell);
  const sinceMeal = game.tick - track.ate + glide;
  const lump = index - 1 + glide - sinceMeal * SWALLOW_SPEED;
  // Head and tail each span under four cells, so this is a different whole number for every shape.
  const shape = (((head * STEPS * 4 + tail) * STEPS) << 3) + turn * 2 + +hole;
  let piece = pieces.get(shape);
  if (sinceMeal < SWALLOW_MOVES && lump > -REACH && lump < REACH) {
    piece = shapePiece(tube, turn, head, tail, hole, lump, bell(sinceMeal / SWALLOW_MOVES));
  } else if (!piece) pieces.set(shape, (piece = shapePiece(tube, turn, head, tail, hole)));

  for (let band = 0; band < tube.length; band++) {
    stage.pose(0, (tube[band]!.drop ?? 0) / 24, (entry * PI) / 2);
    context.fillStyle = stage.ink(tube[band]!.color, own);
    context.fill(piece.outlines[band]!);
  }
  if (index && piece.pattern[3]) {
    const pose = turned(piece.pattern, entry);
    stage.stamp(stage.segment, own, pose);
    drawMarks(stage, snake, own, pose);
  }
  if (head < 1) {
    const face = turned(piece.face, entry);
    drawFace(stage, track, face[0], face[1], facing, own);
  }
}
