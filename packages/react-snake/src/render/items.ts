import { type CellIndex, hashText } from '@snakekit/core/board';
import type { Draw } from './brush';
import { clamp, PI } from './math';
import type { SeenItem, Stage } from './stage';

/** The number of moves that an item takes to pop in. */
export const POP_MOVES = 2;

/** Looks at the items afresh, and marks the cells of those that changed. */
export function seeItems(stage: Stage, firstNewId: number): void {
  const { game, dirty, items: before } = stage;
  const now = new Map<CellIndex, SeenItem>();
  for (const item of game.items) {
    const old = before?.get(item.cell);
    // One that has only moved gets the end of a pop, as a little hop.
    const born = old?.id === item.id ? old.born : game.tick - (item.id < firstNewId ? 1 : 0);
    const seen = { ...item, born };
    now.set(item.cell, seen);
    if (JSON.stringify(old) !== JSON.stringify(seen)) dirty.add(item.cell);
  }
  before?.forEach((_, cell) => now.has(cell) || dirty.add(cell));
  stage.lastItems = before;
  stage.items = now;
}

/** The letter tells pairs apart where colour does not. A smaller portal sits in the cell's corner. */
export function drawPortal(stage: Stage, pair: number, scale = 1): void {
  const { context, pairs } = stage;
  const own = pairs[pair % pairs.length]!;
  stage.stampOf(stage.portal, own)((1 - scale) / 2, (1 - scale) / 2, 0, scale);
  // Set only here, because a font makes every later `save` dearer.
  context.font = '800 13px system-ui';
  context.textAlign = 'center';
  context.fillStyle = stage.ink(stage.letter, own);
  context.fillText(String.fromCharCode(65 + (pair % 26)), 12, 16.7);
}

export function planItem(stage: Stage, item: SeenItem, sizeNow: () => number): Draw {
  const { context, game, foods } = stage;
  const { id, born, shape, pair, timeLeft, tone = 'food' } = item;
  const sprite = shape ? stage.item : foods[(hashText(`${id}${game.rules.seed}`) >>> 0) % foods.length];
  const stamp = stage.stampOf(sprite ?? [], tone, shape);

  return () => {
    const young = stage.smooth ? clamp(1 - (game.tick - born + stage.progress) / POP_MOVES) : 0;
    let size = sizeNow();
    if (timeLeft) {
      stage.pose(0, 0, -PI / 2, size);
      context.strokeStyle = stage.ink(tone);
      context.lineWidth = 2;
      context.beginPath();
      context.arc(12, 12, 10.4, 0, 2 * PI * timeLeft);
      context.stroke();
      size *= 0.7;
    }
    // It pops a little past its size, and settles.
    stamp(0, 0, 0, size * (1 - 2.7 * young ** 3 + 1.7 * young ** 2));
    if (pair !== undefined) drawPortal(stage, pair, 0.6 * size);
  };
}
