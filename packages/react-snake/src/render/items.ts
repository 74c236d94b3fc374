import { type CellIndex, hashText, type Item } from '@snakekit/core/board';
import { clamp, PI, sin } from './math';
import type { Stage } from './stage';

/** The number of moves that an item takes to pop in. */
export const POP_MOVES = 2;

/** An item as it was last seen. Modes move items and count them down with no event, so it is a copy. */
export type Shown = Item & { born: number };

export function drawPortal({ brush, art }: Stage, pair: number): void {
  brush.pose();
  brush.stamp(art.portal, art.pairs[pair % art.pairs.length]!);
}

/** A letter tells pairs apart where colour does not. */
export function drawLetter({ brush }: Stage, pair: number, paint: string): void {
  brush.dip(paint);
  brush.context.font = '800 12px system-ui';
  brush.context.fillText(((pair % 26) + 10).toString(36).toUpperCase(), 0, 4.3);
}

export function drawItem(stage: Stage, item: Shown, size: number): void {
  const { brush, art, game, smooth, progress } = stage;
  const { shape, tone = 'food', pair, timeLeft } = item;
  const { context } = brush;
  const young = smooth ? clamp(1 - (game.tick - item.born + progress) / POP_MOVES) : 0;
  // Eases out, a little past its size and back.
  let scale = size * (1 - 2.7 * young ** 3 + 1.7 * young ** 2);
  if (pair !== undefined) {
    drawPortal(stage, pair);
    scale *= 0.75;
  }
  if (timeLeft !== undefined) {
    brush.pose(0, 0, -PI / 2);
    brush.dip(tone);
    context.lineWidth = 2;
    context.beginPath();
    context.arc(0, 0, 11, 0, 2 * PI * timeLeft);
    context.stroke();
    scale *= 0.75;
  }
  brush.pose(0, 0, 0, scale);
  brush.stamp(
    shape ? art.item : art.foods[(hashText(`${game.rules.seed}/${item.id}`) >>> 0) % art.foods.length]!,
    tone,
    shape,
  );
  if (pair !== undefined) drawLetter(stage, pair, 'field');
}

/** The size of a food that a snake has its eye on. */
export const pulse = ({ game, progress, smooth }: Stage): number =>
  smooth ? 1 + 0.06 * sin((game.time + progress / game.speed) * 7) : 1;

/** Looks at the items afresh, and marks the cells of those that changed. */
export function seeItems({ game, dirty }: Stage, before?: Map<CellIndex, Shown>): Map<CellIndex, Shown> {
  const now = new Map<CellIndex, Shown>();
  for (const item of game.items) {
    const old = before?.get(item.cell);
    const same = old?.id === item.id;
    const born = same ? old.born : before && game.events.length ? game.tick : -Infinity;
    now.set(item.cell, { ...item, born });
    if (!same || (['shape', 'tone', 'pair', 'timeLeft'] as const).some((key) => old[key] !== item[key]))
      dirty.add(item.cell);
  }
  for (const cell of before?.keys() ?? []) if (!now.has(cell)) dirty.add(cell);
  return now;
}
