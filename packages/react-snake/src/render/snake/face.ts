import { cellAt, cellOf, headingAt, meaningOf } from '@snakekit/core/board';
import type { Drawing } from '../drawing';
import type { DrawnSnake } from './drawnSnake';
import { prepareHalo } from '../things/badges';
import { clamp, hypot, max, PI, STEP_X, STEP_Y } from '../math';
import type { Skin } from './skin';

/** How far the pupils move, and how far ahead of the head's centre the mouth starts to open, in cells. */
const GLANCE = 0.075;
const LIPS = 0.28;

/** The mouth starts to open this many cells from food. */
const APPETITE = 2.4;

/** The eyes must not give away what the fog hides. */
export function lookAtNearestFood({ look: { fog, smooth } }: Drawing, drawn: DrawnSnake): void {
  const { game } = drawn;
  drawn.gaze = undefined;
  if (!smooth) return;
  const head = cellOf(game, cellAt(drawn.snake, 0));
  let least = (fog || Infinity) ** 2;
  for (const item of game.items) {
    const x = (item.cell % game.width) - head.x;
    const y = Math.floor(item.cell / game.width) - head.y;
    if (x * x + y * y < least && meaningOf(game, item) === 'wanted') {
      least = x * x + y * y;
      drawn.gaze = { x, y };
    }
  }
}

/** Returns a function that draws a snake's face, shifted from the centre of the cell. */
export function prepareFace(drawing: Drawing, drawn: DrawnSnake, skin: Skin): (x: number, y: number) => void {
  const { game, scene } = drawing.tracker;
  const { snake, gaze } = drawn;
  const halo = prepareHalo(drawing, drawn);
  const entry = headingAt(snake, 0);
  const swallows = drawn.ate === drawn.game.tick;

  return (x, y) => {
    const facing = drawn.game === game ? scene.facing(snake) : snake.heading;
    const angle = (facing * PI) / 2;
    const aheadX = STEP_X[facing]!;
    const aheadY = STEP_Y[facing]!;
    const across = gaze ? gaze.x + STEP_X[entry]! * (1 - drawn.glide) : aheadX * 9;
    const down = gaze ? gaze.y + STEP_Y[entry]! * (1 - drawn.glide) : aheadY * 9;
    const distance = hypot(across, down);
    const gape = max(clamp(APPETITE - distance), swallows ? 1 - drawn.glide ** 3 : 0);
    const lips = LIPS * (1 - gape);
    const glance = GLANCE / max(distance, 0.5);

    halo?.(x, y);
    if (gape && snake.lives) skin.mouth(x + aheadX * lips, y + aheadY * lips, angle, gape);
    skin.head(x, y, angle);
    // A coiled snake is all head, so its snout has the pattern too.
    skin.marks(x + aheadX * lips, y + aheadY * lips, angle, 0.5 - gape / 2);
    if (snake.lives) skin.pupils(x + across * glance, y + down * glance, angle);
    else skin.dazed(x, y, angle);
  };
}
