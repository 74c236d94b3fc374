import type { Heading, Snake } from '@snakekit/core/board';
import type { Paint } from '../themes/theme';
import type { Pose } from './brush';
import { fromHead, glideOf } from './glide';
import { clamp, max, PI, STEP_X, STEP_Y } from './math';
import type { Stage } from './stage';
import type { Track } from './track';

/** How far the pupils move, and how far ahead of the head's centre the mouth starts to open, in cells. */
const GLANCE = 0.075;
const LIPS = 0.28;

/** The mouth starts to open this many cells from food. */
const APPETITE = 2.4;

/** The patterns that tell snakes apart where colour does not. */
export function drawMarks(
  { stamp, marks, added }: Stage,
  { seat, index }: Snake,
  own: Paint,
  pose: Pose,
): void {
  stamp(marks[seat], own, pose);
  if (index !== seat) stamp(added, own, pose);
}

export function drawFace(
  stage: Stage,
  track: Track,
  x: number,
  y: number,
  facing: Heading,
  own: Paint,
): void {
  const { game, snake, gaze, ate } = track;
  const { stamp } = stage;
  const angle = (facing * PI) / 2;
  const aheadX = STEP_X[facing]!;
  const aheadY = STEP_Y[facing]!;
  const [distance, across, down] = gaze ? fromHead(stage, track, gaze) : [9, aheadX * 9, aheadY * 9];
  const gape = max(clamp(APPETITE - distance), ate === game.tick ? 1 - glideOf(stage, track) ** 3 : 0);
  const lips = LIPS * (1 - gape);
  const glance = GLANCE / max(distance, 0.5);

  if (gape && snake.lives) stamp(stage.mouth, own, [x + aheadX * lips, y + aheadY * lips, angle, gape]);
  stamp(stage.head, own, [x, y, angle]);
  // A coiled snake is all head, so its snout has the pattern too.
  drawMarks(stage, snake, own, [x + aheadX * lips, y + aheadY * lips, angle, 0.5 - gape / 2]);
  if (snake.lives) stamp(stage.pupils, own, [x + across * glance, y + down * glance, angle]);
  else stamp(stage.dazed, own, [x, y, angle]);
}
