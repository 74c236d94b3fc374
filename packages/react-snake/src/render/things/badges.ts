// What marks a thing or a head: the letter of a pair, and a countdown.
import { thingOf } from '@snakekit/core/board';
import type { Paint } from '../../themes/theme';
import type { Brush, Posed } from '../canvas/brush';
import type { Drawing } from '../drawing';
import type { DrawnSnake } from '../snake/drawnSnake';
import { PI } from '../math';

/** As large as a countdown can be within a cell. */
const HALO = 1.05;

export const pairPaint = ({ art: { pairs } }: Drawing, pair: number): Paint =>
  pairs[pair % pairs.length] ?? 'wall';

const letterOf = (pair: number): string => String.fromCharCode(65 + (pair % 26));

/** The letter tells pairs apart where colour does not. */
export function portalStamp(drawing: Drawing, pair: number, text = letterOf(pair)): Posed {
  const { art, brush } = drawing;
  return brush.stampOf([...art.portal, { text, size: 16, color: art.letter }], pairPaint(drawing, pair));
}

export function drawCountdown(
  brush: Brush,
  timeLeft: number,
  paint: Paint,
  x: number,
  y: number,
  size: number,
): void {
  const { context } = brush;
  brush.pose(x, y, -PI / 2, size);
  context.strokeStyle = brush.ink(paint);
  context.lineWidth = 2;
  context.beginPath();
  context.arc(12, 12, 10.4, 0, 2 * PI * timeLeft);
  context.stroke();
}

/** While an effect holds for a snake, a line round its head counts down the newest. */
export function prepareHalo(
  { brush }: Drawing,
  { game, snake }: DrawnSnake,
): ((x: number, y: number) => void) | undefined {
  const effect = game.effects.filter(({ seat }) => seat === snake.seat).at(-1);
  if (!effect) return;
  const timeLeft = (effect.until - game.tick) / (effect.until - effect.from);
  const paint = thingOf(game, effect.name)?.color ?? 'prize';
  return (x, y) => drawCountdown(brush, timeLeft, paint, x, y, HALO);
}
