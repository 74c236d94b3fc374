import { cellAt, type CellIndex, cellOf, headingAt } from '@snakekit/core/board';
import { around } from './around';
import { max, STEP_X, STEP_Y } from './math';
import type { Stage } from './stage';
import { isShown } from './track';

/** The light fades over a further half cell, a head is up to one from its own, and a corner 0.71 from a centre. */
const SLACK = 2.25;

/** Adds the cells that the light may reach before the next move to `lively`. */
export function addLitCells({ game, fog, tracks }: Stage, lively: Set<CellIndex>): void {
  for (const { snake } of tracks.filter(isShown)) {
    around(game, cellAt(snake, 0), fog + SLACK, (cell, way) => way[0] > fog + SLACK || lively.add(cell));
  }
}

/**
 * Makes the canvas as opaque as it is lit, and keeps it so under whatever is drawn next. Lights add up.
 * The fog is the canvas's background, which shows through the rest.
 */
export function drawLight({ context, game, fog, tracks }: Stage): void {
  const { canvas } = context;
  const radius = fog + 0.5;
  const glow = context.createRadialGradient(0, 0, max(0, fog - 1), 0, 0, radius);
  const laps = game.wraps ? [-1, 0, 1] : [0];
  glow.addColorStop(0, '#000');
  glow.addColorStop(1, '#0000');
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = glow;
  for (const { snake, glide } of tracks.filter(isShown)) {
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
}
