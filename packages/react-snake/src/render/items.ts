import { hashText } from '@snakekit/core/board';
import type { Paint, Sprite } from '../themes/theme';
import type { Draw, Posed } from './brush';
import type { Drawing } from './drawing';
import { clamp, PI } from './math';
import type { SeenItem } from './seen';

/** The number of moves that an item takes to pop in. */
export const POP_MOVES = 2;

/** The size of a pair's badge, and of an item inside its countdown, where a cell's is 1. */
const BADGE = 0.6;
const COUNTED = 0.7;

export const pairPaint = ({ art: { pairs } }: Drawing, pair: number): Paint => pairs[pair % pairs.length]!;

/** The letter tells pairs apart where colour does not. */
export function portalStamp(
  drawing: Drawing,
  pair: number,
  text = String.fromCharCode(65 + (pair % 26)),
): Posed {
  const { art, brush } = drawing;
  return brush.stampOf([...art.portal, { text, size: 16, color: art.letter }], pairPaint(drawing, pair));
}

function spriteOf({ art, seen }: Drawing, { id, name, shape }: SeenItem): Sprite {
  if (Object.hasOwn(art.things, name)) return art.things[name]!;
  if (shape) return art.item;
  return art.foods[(hashText(`${id}${seen.game.rules.seed}`) >>> 0) % art.foods.length] ?? [];
}

/** It pops a little past its size, and settles. */
function popSize({ look, seen, frame }: Drawing, born: number): number {
  const young = look.smooth ? clamp(1 - (seen.game.tick - born + frame.progress) / POP_MOVES) : 0;
  return 1 - 2.7 * young ** 3 + 1.7 * young ** 2;
}

function drawCountdown({ brush }: Drawing, timeLeft: number, paint: Paint, size: number): void {
  const { context } = brush;
  brush.pose(0, 0, -PI / 2, size);
  context.strokeStyle = brush.ink(paint);
  context.lineWidth = 2;
  context.beginPath();
  context.arc(12, 12, 10.4, 0, 2 * PI * timeLeft);
  context.stroke();
}

export function prepareItem(drawing: Drawing, item: SeenItem, sizeNow: () => number): Draw {
  const { born, shape, pair, timeLeft, tone = 'food' } = item;
  const stamp = drawing.brush.stampOf(spriteOf(drawing, item), tone, shape);
  const badge = pair === undefined ? undefined : portalStamp(drawing, pair);

  return () => {
    if (timeLeft) drawCountdown(drawing, timeLeft, tone, sizeNow());
    const size = sizeNow() * (timeLeft ? COUNTED : 1);
    const corner = (1 - BADGE * size) / 2;
    stamp(0, 0, 0, size * popSize(drawing, born));
    badge?.(corner, corner, 0, BADGE * size);
  };
}
