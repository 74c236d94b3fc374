import {
  type CellIndex,
  type Game,
  type Heading,
  indexOf,
  type Item,
  neighbor,
  opposite,
} from '@snakekit/core/board';
import type { Scene } from '../runtime/scene';
import { createFigure, type Figure } from './figure';
import { seeTiles } from './restless';

/** An item as it was last seen. Modes change items with no event, so it is a copy. */
export interface SeenItem extends Item {
  /** The tick on which it appeared. */
  born: number;
  /** The cell next door from which it came on the last move, and on which heading. */
  slide?: { from: CellIndex; heading: Heading } | undefined;
}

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
  /** The cells of the tiles that have a motion. */
  readonly restlessTiles: Set<CellIndex>;
  /** The cells of the things whose motion is shown. */
  restless: CellIndex[];
  items: Map<CellIndex, SeenItem>;
  /** The items before the last move. */
  lastItems: Map<CellIndex, SeenItem>;
  tick: number;
  /** An item with this id or a later one has appeared since. */
  nextItemId: number;
}

export function createSeen(scene: Seen['scene']): Seen {
  const seen: Seen = {
    scene,
    game: scene.game,
    portalPairs: new Map([...scene.game.portals.keys()].map((cell, index) => [cell, Math.floor(index / 2)])),
    figures: [],
    ghosts: [],
    dirty: new Set(),
    restlessTiles: new Set(),
    restless: [],
    items: new Map(),
    lastItems: new Map(),
    tick: -1,
    nextItemId: Infinity,
  };
  for (const cell of scene.game.tiles.keys()) seeTiles(seen, cell);
  return seen;
}

/** Takes in what only the events of a move tell. It is called for every move. */
export function seeEvents(seen: Seen): void {
  const { game, dirty, figures } = seen;
  for (const event of game.events) {
    if (event.type === 'reshape') for (const cell of figures[event.snake]?.cells() ?? []) dirty.add(cell);
    if (event.type !== 'wall' && event.type !== 'tile') continue;
    const cell = indexOf(game, event.cell);
    dirty.add(cell);
    seeTiles(seen, cell);
  }
}

/** An item that is on a cell for the first time has appeared, slid or jumped there. */
function arrivalOf({ game, items, nextItemId }: Seen, item: Item): Pick<SeenItem, 'born' | 'slide'> {
  if (item.id >= nextItemId) return { born: game.tick };
  for (let heading = 0; heading < 4; heading++) {
    const from = neighbor(game, item.cell, opposite(heading));
    const old = items.get(from);
    if (old?.id === item.id) return { born: old.born, slide: { from, heading } };
  }
  // The end of a pop makes a little hop.
  return { born: game.tick - 1 };
}

function differs(one: SeenItem, other: SeenItem): boolean {
  for (const field in one) if (one[field as keyof SeenItem] !== other[field as keyof SeenItem]) return true;
  return false;
}

function seeItems(seen: Seen): void {
  const { game, dirty, items: before } = seen;
  const now = new Map<CellIndex, SeenItem>();
  for (const item of game.items) {
    const old = before.get(item.cell);
    const copy = { ...item, ...(old?.id === item.id ? { born: old.born } : arrivalOf(seen, item)) };
    now.set(item.cell, copy);
    if (!old || differs(old, copy) || differs(copy, old)) dirty.add(item.cell);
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
