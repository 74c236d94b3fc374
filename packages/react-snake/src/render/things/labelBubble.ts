// How a label looks: dark words in a white bubble, which reads on any field.
import type { Brush } from '../canvas/brush';
import { directionOf, wrapText } from '../canvas/text';
import { clamp, max, min } from '../math';

const INK = '#123';
const PAPER = '#fff';

/** The size of the words in CSS pixels. Between these, it is half a cell. */
const SMALLEST_TEXT = 13;
const LARGEST_TEXT = 20;
/** In ems. */
const LINE_HEIGHT = 1.25;
const LINE_WIDTH = 14;
const WIDEST_WORD = 22;

/** Gives the current path the look of a bubble, with an outline of `line`. */
function outline(context: CanvasRenderingContext2D, line: number): void {
  context.strokeStyle = INK;
  context.lineWidth = 2 * line;
  context.stroke();
  context.fillStyle = PAPER;
  context.fill('evenodd');
}

/** Draws a text in its bubble, on a canvas of its own. */
export function bubbleOf(
  text: string,
  { context: { canvas }, cellPixels, density, font }: Brush,
): HTMLCanvasElement {
  const bubble = document.createElement('canvas');
  const context = bubble.getContext('2d')!;
  const em = clamp(cellPixels / 2, SMALLEST_TEXT * density, LARGEST_TEXT * density);
  const widthOf = (line: string): number => context.measureText(line).width;
  const style = { font: `700 ${em}px ${font}`, direction: directionOf(text), textAlign: 'center' };
  Object.assign(context, style);
  // On a flat board the lines get longer, so that they fill about a third of its height.
  const longestWord = min(max(...text.split(' ').map(widthOf)), WIDEST_WORD * em);
  const room = max(LINE_WIDTH * em, longestWord, (4 * em * widthOf(text)) / canvas.height);
  const lines = wrapText(context, text, min(room, canvas.width - 2 * em));
  const width = (bubble.width = max(...lines.map(widthOf)) + em);
  const height = (bubble.height = (lines.length * LINE_HEIGHT + 0.35) * em);

  // A new size resets the context.
  Object.assign(context, style);
  context.roundRect(density, density, width - 3 * density, height - 3 * density, em / 2);
  outline(context, density);
  context.fillStyle = INK;
  lines.forEach((line, row) => context.fillText(line, width / 2, (row * LINE_HEIGHT + 1.12) * em));
  return bubble;
}

/** Frames the cell whose centre is at `x`, `y`, and draws a tail to it from a place in the bubble. */
export function drawPointer(
  { context, cellPixels, density }: Brush,
  { x, y }: { x: number; y: number },
  from: { x: number; y: number },
): void {
  const half = cellPixels / 2;
  const length = Math.hypot(from.x - x, from.y - y);
  const sideX = (4 * density * (y - from.y)) / length;
  const sideY = (4 * density * (from.x - x)) / length;
  const toEdge = half / max(Math.abs(from.x - x), Math.abs(from.y - y));
  context.beginPath();
  context.moveTo(from.x + sideX, from.y + sideY);
  context.lineTo(x + (from.x - x) * toEdge * 0.8, y + (from.y - y) * toEdge * 0.8);
  context.lineTo(from.x - sideX, from.y - sideY);
  outline(context, density);
  context.beginPath();
  for (const reach of [half, half + 1.5 * density]) {
    context.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, reach / 2);
  }
  outline(context, density);
}
