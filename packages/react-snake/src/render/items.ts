import { type CellIndex, hashText, type Item } from '@snakekit/core/board';
import { clamp, PI, sin } from './math';
import type { Stage } from './stage';

/** The number of moves that an item takes to pop in. */
export const POP_MOVES = 2;

/** An item as it was last seen. Modes move items and count them down with no event, so it is a copy. */
type Shown = Item & { born: number };

export type Items = Map<CellIndex, Shown>;

/** Looks at the items afresh, and marks the cells of those that changed. */
export function seeItems({ game, dirty }: Stage, before: Items | undefined): Items {
  const now: Items = new Map();
  for (const item of game.items) {
    const old = before?.get(item.cell);
    const born = old?.id === item.id ? old.born : before ? game.tick : -Infinity;
    now.set(item.cell, { ...item, born });
    if ((['id', 'shape', 'tone', 'pair', 'timeLeft'] as const).some((key) => old?.[key] !== item[key])) {
      dirty.add(item.cell);
    }
  }
  for (const cell of before?.keys() ?? []) if (!now.has(cell)) dirty.add(cell);
  return now;
}

/** The letter tells pairs apart where colour does not. Round an item, it moves to a corner. */
export function drawPortal({ brush, art }: Stage, pair: number, scale = 1): void {
  const own = art.pairs[pair % art.pairs.length]!;
  brush.pose(12 - 12 * scale, 12 - 12 * scale, 0, scale);
  brush.stamp(art.portal, own);
  brush.dip(art.letter, own);
  brush.context.fillText(String.fromCharCode(65 + (pair % 26)), 0, 4.7);
}

export function drawItem(stage: Stage, item: Shown, size: number): void {
  const { id, born, shape, pair, timeLeft } = item;
  const tone = item.tone ?? 'food';
  const { brush, art, game, smooth, progress } = stage;
  const { context } = brush;
  const young = smooth ? clamp(1 - (game.tick - born + progress) / POP_MOVES) : 0;
  if (timeLeft !== undefined) {
    brush.pose(0, 0, -PI / 2, size);
    brush.dip(tone);
    context.lineWidth = 2;
    context.beginPath();
    context.arc(0, 0, 10.4, 0, 2 * PI * timeLeft);
    context.stroke();
    size *= 0.7;
  }
  // It pops a little past its size, and settles.
  brush.pose(0, 0, 0, size * (1 - 2.7 * young ** 3 + 1.7 * young ** 2));
  brush.stamp(
    shape ? art.item : (art.foods[hashText(`${id}${game.rules.seed}`) % art.foods.length] ?? []),
    tone,
    shape,
  );
  if (pair !== undefined) drawPortal(stage, pair, 0.6 * size);
}

/** The size of a food that a snake has its eye on. */
export const pulse = ({ game, progress }: Stage): number =>
  1 + 0.06 * sin((game.time + progress / game.speed) * 7);
