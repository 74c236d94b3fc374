import { type CellIndex, hashText, type Item } from '@snakekit/core/board';
import { clamp, PI } from './math';
import type { Stage } from './stage';

/** The number of moves that an item takes to pop in. */
export const POP_MOVES = 2;

/** An item as it was last seen. Modes move items and count them down with no event, so it is a copy. */
type Shown = Item & { born: number };

export type Items = Map<CellIndex, Shown>;

const looksOf = (item: Item | undefined): unknown =>
  item && `${[item.id, item.shape, item.tone, item.pair, item.timeLeft]}`;

/** Looks at the items afresh, and marks the cells of those that changed. */
export function seeItems({ game, dirty }: Stage, before: Items | undefined, firstNewId: number): Items {
  const now: Items = new Map();
  for (const item of game.items) {
    const old = before?.get(item.cell);
    // One that has only moved gets the end of a pop, as a little hop.
    const born = old?.id === item.id ? old.born : game.tick - (item.id < firstNewId ? 1 : 0);
    now.set(item.cell, { ...item, born });
    if (looksOf(old) !== looksOf(item)) dirty.add(item.cell);
  }
  before?.forEach((_, cell) => now.has(cell) || dirty.add(cell));
  return now;
}

/** The letter tells pairs apart where colour does not. A smaller portal sits in the cell's corner. */
export function drawPortal(
  { context, stamp, ink, portal, pairs, letter }: Stage,
  pair: number,
  scale = 1,
): void {
  const own = pairs[pair % pairs.length]!;
  stamp(portal, own, [(1 - scale) / 2, (1 - scale) / 2, 0, scale]);
  context.fillStyle = ink(letter, own);
  context.fillText(String.fromCharCode(65 + (pair % 26)), 12, 16.7);
}

export function drawItem(stage: Stage, item: Shown, size: number): void {
  const { context, game, foods } = stage;
  const { id, born, shape, pair, timeLeft } = item;
  const tone = item.tone ?? 'food';
  const young = stage.smooth ? clamp(1 - (game.tick - born + stage.progress) / POP_MOVES) : 0;
  if (timeLeft) {
    stage.pose(0, 0, -PI / 2, size);
    context.strokeStyle = stage.ink(tone);
    context.lineWidth = 2;
    context.beginPath();
    context.arc(12, 12, 10.4, 0, 2 * PI * timeLeft);
    context.stroke();
    size *= 0.7;
  }
  const sprite = shape ? stage.item : foods[(hashText(`${id}${game.rules.seed}`) >>> 0) % foods.length];
  // It pops a little past its size, and settles.
  stage.stamp(sprite, tone, [0, 0, 0, size * (1 - 2.7 * young ** 3 + 1.7 * young ** 2)], shape);
  if (pair !== undefined) drawPortal(stage, pair, 0.6 * size);
}
