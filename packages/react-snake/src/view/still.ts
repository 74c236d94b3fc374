import type { Game } from '@snakekit/core';
import { artOf } from '../render/art';
import { createBrush, type Materials } from '../render/canvas/brush';
import { restingFrame } from '../render/drawing';
import { createPainter, startDrawing } from '../render/painter';
import { createTracker } from '../render/tracker';
import type { Art, Theme } from '../themes/theme';

/** All that a game is drawn with away from any page. */
export interface Studio extends Materials {
  theme: Theme;
  modeSprites: Art['things'];
}

/** Draws a game once, on a new canvas of this size. */
export function drawStill(game: Game, width: number, height: number, studio: Studio): HTMLCanvasElement {
  const { theme, modeSprites } = studio;
  const canvas = document.createElement('canvas');
  // A cell keeps a pixel of its own.
  canvas.width = Math.max(width, game.width);
  canvas.height = Math.max(height, game.height);
  const brush = createBrush(canvas.getContext('2d')!, game, studio);
  const tracker = createTracker({ game, ghost: undefined, facing: (snake) => snake.heading });
  const look = { theme, smooth: false, fog: 0 };
  createPainter(startDrawing(look, artOf(theme, modeSprites, brush), brush, tracker, restingFrame()))([]);
  return canvas;
}
