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
import { createDrawnSnake, type DrawnSnake } from './snake/drawnSnake';
import { trackTiles } from './things/animation';

/** An item as it was last seen. Modes change items with no event, so it is a copy. */
export interface TrackedItem extends Item {
  /** The tick on which it appeared. */
  born: number;
  /** The cell next door from which it came on the last move, and on which heading. */
  slide?: { from: CellIndex; heading: Heading } | undefined;
}

/** One game as the renderer last saw it. It outlives a change of look or size. */
export interface Tracker {
  readonly scene: Pick<Scene, 'game' | 'ghost' | 'facing'>;
  readonly game: Game;
  /** The number of the pair that each portal belongs to. */
  readonly portalPairs: Map<CellIndex, number>;
  /** One for each snake of the game, and of its ghost. */
  readonly snakes: DrawnSnake[];
  readonly ghosts: DrawnSnake[];
  /** The cells to repaint. */
  readonly dirty: Set<CellIndex>;
  /** The cells of the tiles that have a motion. */
  readonly animatedTiles: Set<CellIndex>;
  /** The cells of the things whose motion is shown. */
  animated: CellIndex[];
  items: Map<CellIndex, TrackedItem>;
  /** The items before the last move. */
  lastItems: Map<CellIndex, TrackedItem>;
  tick: number;
  /** An item with this id or a later one has appeared since. */
  nextItemId: number;
}

export function createTracker(scene: Tracker['scene']): Tracker {
  const tracker: Tracker = {
    scene,
    game: scene.game,
    portalPairs: new Map([...scene.game.portals.keys()].map((cell, index) => [cell, Math.floor(index / 2)])),
    snakes: [],
    ghosts: [],
    dirty: new Set(),
    animatedTiles: new Set(),
    animated: [],
    items: new Map(),
    lastItems: new Map(),
    tick: -1,
    nextItemId: Infinity,
  };
  for (const cell of scene.game.tiles.keys()) trackTiles(tracker, cell);
  return tracker;
}

/** Takes in what only the events of a move tell. It is called for every move. */
export function trackEvents(tracker: Tracker): void {
  const { game, dirty, snakes } = tracker;
  for (const event of game.events) {
    if (event.type === 'reshape') for (const cell of snakes[event.snake]?.cells() ?? []) dirty.add(cell);
    if (event.type !== 'wall' && event.type !== 'tile') continue;
    const cell = indexOf(game, event.cell);
    dirty.add(cell);
    trackTiles(tracker, cell);
  }
}

/** An item that is on a cell for the first time has appeared, slid or jumped there. */
function arrivalOf({ game, items, nextItemId }: Tracker, item: Item): Pick<TrackedItem, 'born' | 'slide'> {
  if (item.id >= nextItemId) return { born: game.tick };
  for (let heading = 0; heading < 4; heading++) {
    const from = neighbor(game, item.cell, opposite(heading));
    const old = items.get(from);
    if (old?.id === item.id) return { born: old.born, slide: { from, heading } };
  }
  // The end of a pop makes a little hop.
  return { born: game.tick - 1 };
}

function differs(one: TrackedItem, other: TrackedItem): boolean {
  for (const field in one)
    if (one[field as keyof TrackedItem] !== other[field as keyof TrackedItem]) return true;
  return false;
}

function trackItems(tracker: Tracker): void {
  const { game, dirty, items: before } = tracker;
  const now = new Map<CellIndex, TrackedItem>();
  for (const item of game.items) {
    const old = before.get(item.cell);
    const copy = { ...item, ...(old?.id === item.id ? { born: old.born } : arrivalOf(tracker, item)) };
    now.set(item.cell, copy);
    if (!old || differs(old, copy) || differs(copy, old)) dirty.add(item.cell);
  }
  for (const cell of before.keys()) if (!now.has(cell)) dirty.add(cell);
  tracker.lastItems = before;
  tracker.items = now;
  tracker.nextItemId = game.nextItemId;
}

function trackSnakes({ dirty }: Tracker, snakes: DrawnSnake[], game: Game | undefined): void {
  game?.snakes.forEach((snake, index) => (snakes[index] ??= createDrawnSnake(game, snake)).catchUp(dirty));
}

/** Takes in any number of moves, and marks the cells that they changed. */
export function catchUp(tracker: Tracker): void {
  if (tracker.tick !== tracker.game.tick) trackItems(tracker);
  trackSnakes(tracker, tracker.snakes, tracker.game);
  trackSnakes(tracker, tracker.ghosts, tracker.scene.ghost);
  tracker.tick = tracker.game.tick;
}
