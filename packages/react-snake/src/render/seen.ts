import type { CellIndex, Game, Item } from '@snakekit/core/board';
import type { Scene } from '../runtime/scene';
import { createFigure, type Figure } from './figure';

/** An item as it was last seen, and the tick on which it came. Modes change items with no event, so it is a copy. */
export type SeenItem = Item & { born: number };

/** One game as the renderer last saw it. It outlives a change of look or size. */
export interface Seen {
  readonly scene: Pick<Scene, 'game' | 'ghost' | 'facing'>;
  readonly game: Game;
  /** The number of the pair that each portal belongs to. */
  readonly portalPairs: Map<CellIndex, number>;
  /** One for each snake of the game, and of its ghost. */
  readonly figures: Figure[];
  readonly ghosts: Figure[];
  /** The cells to repaint. */
  readonly dirty: Set<CellIndex>;
  items: Map<CellIndex, SeenItem>;
  /** The items before the last move. */
  lastItems: Map<CellIndex, SeenItem>;
  tick: number;
  /** An item with this id or a later one has appeared since. */
  nextItemId: number;
}

export const createSeen = (scene: Seen['scene']): Seen => ({
  scene,
  game: scene.game,
  portalPairs: new Map([...scene.game.portals.keys()].map((cell, index) => [cell, Math.floor(index / 2)])),
  figures: [],
  ghosts: [],
  dirty: new Set(),
  items: new Map(),
  lastItems: new Map(),
  tick: -1,
  nextItemId: Infinity,
});

function seeItems(seen: Seen): void {
  const { game, dirty, items: before } = seen;
  const now = new Map<CellIndex, SeenItem>();
  for (const item of game.items) {
    const old = before.get(item.cell);
    // One that has only moved gets the end of a pop, as a little hop.
    const born = old?.id === item.id ? old.born : game.tick - (item.id < seen.nextItemId ? 1 : 0);
    const copy = { ...item, born };
    now.set(item.cell, copy);
    if (JSON.stringify(old) !== JSON.stringify(copy)) dirty.add(item.cell);
  }
  for (const cell of before.keys()) if (!now.has(cell)) dirty.add(cell);
  seen.lastItems = before;
  seen.items = now;
  seen.nextItemId = game.nextItemId;
}

function seeSnakes({ dirty }: Seen, figures: Figure[], game: Game | undefined): void {
  game?.snakes.forEach((snake, index) => (figures[index] ??= createFigure(game, snake)).catchUp(dirty));
}

/** Takes in any number of moves, and marks the cells that they changed. */
export function catchUp(seen: Seen): void {
  if (seen.tick !== seen.game.tick) seeItems(seen);
  seeSnakes(seen, seen.figures, seen.game);
  seeSnakes(seen, seen.ghosts, seen.scene.ghost);
  seen.tick = seen.game.tick;
}
