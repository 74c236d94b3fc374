import { cellAt, type CellIndex, cellOf, headingAt } from '@snakekit/core/board';
import { addCellsInRadius } from '../radius';
import type { Draw } from './brush';
import type { Drawing } from '../drawing';
import { isShown } from '../snake/drawnSnake';
import { max, STEP_X, STEP_Y } from '../math';

/**
 * How many cells beyond `fog` the light may touch before the next move. It fades over half a cell, a gliding
 * head is up to one from its own, and a cell's corner is 0.71 from its centre.
 */
const LIGHT_SLACK = 2.25;

export function addLitCells(
  cells: Set<CellIndex>,
  { look: { fog }, tracker: { game, snakes } }: Drawing,
): void {
  for (const { snake } of snakes.filter(isShown))
    addCellsInRadius(cells, game, cellAt(snake, 0), fog + LIGHT_SLACK);
}

/**
 * Makes the canvas as opaque as it is lit, and keeps it so under `draw`. Lights add up.
 * The fog is the canvas's background, which shows through the rest.
 */
export function drawInLight({ brush: { context }, look: { fog }, tracker }: Drawing, draw: Draw): void {
  const { game, snakes } = tracker;
  const { canvas } = context;
  const radius = fog + 0.5;
  const glow = context.createRadialGradient(0, 0, max(0, fog - 1), 0, 0, radius);
  const laps = game.wraps ? [-1, 0, 1] : [0];
  glow.addColorStop(0, '#000');
  glow.addColorStop(1, '#0000');
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = glow;
  for (const { snake, glide } of snakes.filter(isShown)) {
    const { x, y } = cellOf(game, cellAt(snake, 0));
    const entry = headingAt(snake, 0);
    for (const across of laps) {
      for (const down of laps) {
        context.scale(canvas.width / game.width, canvas.height / game.height);
        context.translate(
          x + 0.5 + STEP_X[entry]! * (glide - 1) + across * game.width,
          y + 0.5 + STEP_Y[entry]! * (glide - 1) + down * game.height,
        );
        context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
        context.resetTransform();
      }
    }
  }
  context.globalCompositeOperation = 'source-atop';
  draw();
  context.globalCompositeOperation = 'source-over';
}
