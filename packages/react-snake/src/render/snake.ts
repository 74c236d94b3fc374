import { cellAt, type CellIndex, type Heading, headingAt, isHole } from '@snakekit/core/board';
import { atan2, bell, clamp, cos, hypot, max, min, PI, sin } from './math';
import type { Stage } from './stage';
import { SWALLOW_MOVES, SWALLOW_SPEED, TAPER, type Track } from './track';

const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];

/** A place on the spine: where it is in the cell's box, the clockwise angle from up, and the body's girth. */
type Point = [x: number, y: number, angle: number, girth: number];

function drawTube({ brush, art }: Stage, spine: Point[], own: string): void {
  const { context } = brush;
  for (const { width, color, drop } of art.tube) {
    brush.pose(0, drop);
    context.beginPath();
    // Up the left side and round the head, then down the right side and round the tail.
    for (const side of [PI, 0]) {
      spine.forEach(([x, y, angle, girth], index) => {
        const radius = (width * girth) / 2;
        if (index < spine.length - 1)
          context.lineTo(x + radius * cos(angle + side), y + radius * sin(angle + side));
        else context.arc(x, y, radius, angle + side, angle + side + PI);
      });
      spine.reverse();
    }
    brush.dip(color, own);
    context.fill();
  }
}

function drawFace(
  stage: Stage,
  track: Track,
  [x, y]: Point,
  facing: Heading,
  glide: number,
  own: string,
): void {
  const { brush, art, smooth } = stage;
  const { game, snake, prey } = track;
  const angle = (facing * PI) / 2;
  let [toX, toY, gape] = [STEP_X[facing]!, STEP_Y[facing]!, 0];
  if (smooth && prey && snake.lives) {
    const [head, heading, { width }] = [cellAt(snake, 0), headingAt(snake, 0), game];
    toX = (prey.cell % width) - (head % width) + STEP_X[heading]! * (1 - glide);
    toY = ((prey.cell / width) | 0) - ((head / width) | 0) + STEP_Y[heading]! * (1 - glide);
    gape = max(clamp(2.8 - hypot(toX, toY)), track.ate === game.tick ? 1 - glide ** 3 : 0);
  }
  const reach = 1.8 / (hypot(toX, toY) || 1);

  brush.pose(x, y, angle);
  if (gape) {
    brush.pose(x + STEP_X[facing]! * 6 * (1 - gape), y + STEP_Y[facing]! * 6 * (1 - gape), angle, gape);
    brush.stamp(art.mouth, own);
    brush.pose(x, y, angle);
  }
  brush.stamp(art.head, own);
  if (snake.lives) brush.pose(x + toX * reach, y + toY * reach, angle);
  brush.stamp(snake.lives ? art.pupils : art.dazed, own);
}

/**
 * Draws what a snake shows on the cell of one segment. Distances run along the spine, in cells from the
 * cell's centre towards the head. No piece knows where its neighbours are, so edges and portals need no care.
 */
export function drawSegment(
  stage: Stage,
  track: Track,
  cell: CellIndex,
  index: number,
  facing: Heading,
): void {
  const { brush, art, smooth } = stage;
  const { game, snake } = track;
  const { size, vacated } = snake;
  // A ghost keeps its own time.
  const due = stage.progress * (game.speed / stage.game.speed) + (stage.game.time - game.time) * game.speed;
  const moved = smooth && game.tick && !snake.blocked && snake.lives;
  const glide = moved ? clamp(due) : snake.lives ? 1 : 1 - stage.recoil;
  const head = index - 1 + glide;
  const tail = min(head, index - size + (vacated < 0 ? 1 : glide));
  if (tail >= 1) return;

  const own = brush.seats[snake.seat]!;
  const entry = index < size ? headingAt(snake, index) : vacated & 3;
  const exit = index ? headingAt(snake, index - 1) : entry;
  // A corner starts sharp under the head and ends sharp under the tail, so that neither jumps.
  const bend = entry === exit ? 0.5 : clamp(min(head, -tail), 0.001, 0.5);
  const sinceMeal = game.tick - track.ate + glide;
  const swallow = moved ? clamp(1 - sinceMeal / SWALLOW_MOVES) : 0;
  const hole = isHole(game, cell);

  function pointAt(distance: number): Point {
    const at = clamp(distance, tail, head);
    const turned = clamp((at + bend) / bend / 2);
    const before = 24 * (min(0, at + bend) - bend * (1 - turned) ** 2);
    const after = 24 * (max(0, at - bend) + bend * turned ** 2);
    const mix = (steps: number[], early: number, late: number): number =>
      steps[entry]! * early + steps[exit]! * late;
    const waist =
      (1 - 0.55 * clamp(1 - (at - tail) / TAPER) ** 2) * (hole ? 1 - 0.75 * bell(8 * at ** 3) : 1);
    const swell = max(
      bell(head - at),
      swallow && swallow ** 0.5 * bell(head - at - sinceMeal * SWALLOW_SPEED),
    );
    return [
      mix(STEP_X, before, after),
      mix(STEP_Y, before, after),
      atan2(mix(STEP_X, 1 - turned, turned), -mix(STEP_Y, 1 - turned, turned)),
      waist + (1.33 - waist) * swell,
    ];
  }

  const spine = [-1, -0.5, 0.5, 1];
  for (let step = 4; step > -5; step--) spine.splice(2, 0, (step * bend) / 4);
  const [x, y, angle, girth] = pointAt(0);
  const tiled = !art.tube.length;
  drawTube(stage, spine.map(pointAt), own);

  const scale = tiled ? (hole ? 0.4 : 1) : girth;
  if (index) {
    brush.pose(x, y, (exit * PI) / 2, scale);
    brush.stamp(art.segment, own);
  }
  brush.pose(x, y, angle, scale * clamp(head * 2 - 1) * clamp(1 - tail * 2));
  brush.stamp(art.marks[snake.seat] ?? [], own);
  if (snake.index !== snake.seat) brush.stamp(art.added, own);
  if (head < 1) drawFace(stage, track, pointAt(head), facing, glide, own);
}
