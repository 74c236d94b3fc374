import { type CellIndex, type Heading, headingAt, isHole } from '@snakekit/core/board';
import type { Paint } from '../themes/theme';
import { drawFace, drawMarks } from './face';
import { glideOf } from './glide';
import { atan2, bell, clamp, cos, max, min, PI, sin, STEP_X, STEP_Y } from './math';
import { seatPaint } from './palette';
import type { Stage } from './stage';
import { SWALLOW_MOVES, SWALLOW_SPEED, TAPER, type Track } from './track';

/** The girth of the head, of the tail's tip and of the body in a hole, where the body's is 1. */
const HEAD = 1.32;
const TIP = 0.5;
const THREAD = 0.25;

/** How far behind the head's centre it has narrowed into the body. */
const NECK = 0.8;

/** A piece runs a little past its cell, so that a dropped band has no gap. */
const OVERHANG = 0.65;

/** The bend of a corner that is not rounded at all. */
const SHARP = 1e-6;

/** A place on the spine: its shift from the cell's centre, its clockwise angle from up, and the girth there. */
type Point = [x: number, y: number, angle: number, girth: number];

function drawTube({ context, tube, pose, ink }: Stage, spine: Point[], own: Paint): void {
  for (const { width, color, drop = 0 } of tube) {
    pose(0.5, 0.5 + drop / 24);
    context.beginPath();
    // Up the left side and round the head, then down the right side and round the tail.
    for (const side of [PI, 0]) {
      spine.forEach(([x, y, angle, girth], index) => {
        const radius = (width * girth) / 2;
        angle += side;
        if (index < spine.length - 1)
          context.lineTo(24 * x + radius * cos(angle), 24 * y + radius * sin(angle));
        else context.arc(24 * x, 24 * y, radius, angle, angle + PI);
      });
      spine.reverse();
    }
    context.fillStyle = ink(color, own);
    context.fill();
  }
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
  const { stamp, tube } = stage;
  const { game, snake } = track;
  const { size, vacated } = snake;
  const glide = glideOf(stage, track);
  const head = index - 1 + glide;
  const tail = min(head, index - size + (vacated < 0 ? 1 : glide));
  if (tail >= 1) return;

  const own = seatPaint(snake.seat);
  const entry = index < size ? headingAt(snake, index) : vacated & 3;
  const exit = index ? headingAt(snake, index - 1) : entry;
  // A corner starts sharp under the head and ends sharp under the tail, so that neither jumps.
  const bend = entry === exit ? 0.5 : tube.length ? clamp(min(head, -tail), SHARP, 0.5) : SHARP;
  const sinceMeal = min(game.tick - track.ate + glide, SWALLOW_MOVES);
  const hole = isHole(game, cell);
  const blend = (steps: number[], early: number, late: number): number =>
    steps[entry]! * early + steps[exit]! * late;

  function pointAt(distance: number): Point {
    const at = clamp(distance, tail, head);
    const turned = clamp((at + bend) / bend / 2);
    const before = min(0, at + bend) - bend * (1 - turned) ** 2;
    const after = max(0, at - bend) + bend * turned ** 2;
    // Beyond the cell the girth stays as it is, so that a change next door leaves no mark here.
    const near = clamp(clamp(at, -0.5, 0.5), tail, head);
    const waist =
      (1 - (1 - TIP) * clamp(1 - (near - tail) / TAPER) ** 2) *
      (hole ? 1 - (1 - THREAD) * bell(4 * near * near) : 1);
    const swallow = bell(sinceMeal / SWALLOW_MOVES) * bell(head - near - sinceMeal * SWALLOW_SPEED);
    return [
      blend(STEP_X, before, after),
      blend(STEP_Y, before, after),
      atan2(blend(STEP_X, 1 - turned, turned), -blend(STEP_Y, 1 - turned, turned)),
      waist + (HEAD - waist) * max(bell((head - near) / NECK), swallow * waist ** 3),
    ];
  }

  const stops = [-OVERHANG, -0.5];
  for (let part = -1; part <= 1; part += entry === exit && !hole ? 0.5 : 0.25) stops.push(part * bend);
  drawTube(
    stage,
    [...new Set([...stops, 0.5, OVERHANG].map((stop) => clamp(stop, tail, head)))].map(pointAt),
    own,
  );

  const [x, y, angle, girth] = pointAt(SHARP);
  if (index) {
    // On a tube, a pattern grows out from under the head and shrinks into the tail.
    const scale = tube.length ? girth * clamp(head * 2 - 1) * clamp(1 - tail * 2) : hole ? 0.4 : 1;
    stamp(stage.segment, own, [x, y, angle, scale]);
    drawMarks(stage, snake, own, [x, y, angle, scale]);
  }
  if (head < 1) {
    const [faceX, faceY] = pointAt(head);
    drawFace(stage, track, faceX, faceY, facing, own);
  }
}
