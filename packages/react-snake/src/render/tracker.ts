import {
  type CellIndex,
  type Game,
  type Heading,
  indexOf,
  isFood,
  type Item,
  thingOf,
  neighbor,
  opposite,
} from '@snakekit/core/board';
import type { Scene } from '../runtime/scene';
import { createDrawnSnake, type DrawnSnake } from './snake/drawnSnake';
import { POP_MOVES, trackTiles } from './things/animation';

/** An item as it was last seen. Modes change items with no event, so it is a copy. */
export interface TrackedItem extends Item {
  /** The tick on which it appeared. */
  born: number;
  /** The last tick on which it was on its cell. */
  found: number;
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
  readonly items: Map<CellIndex, TrackedItem>;
  /** The items that the last move took off their cells. */
  readonly departed: Map<CellIndex, TrackedItem>;
  /** The items that are popping in or sliding, or have a motion. */
  moving: TrackedItem[];
  labelled: TrackedItem[];
  /** The most foods that have been on the board at once. */
  mostFoods: number;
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
    departed: new Map(),
    moving: [],
    labelled: [],
    mostFoods: 0,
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
function arrivalOf(
  { game, items, nextItemId, tick }: Tracker,
  item: Item,
): Pick<TrackedItem, 'born' | 'slide'> {
  if (tick < 0) return { born: -Infinity };
  if (item.id >= nextItemId) return { born: game.tick };
  for (let heading = 0; heading < 4; heading++) {
    const from = neighbor(game, item.cell, opposite(heading));
    const old = items.get(from);
    if (old?.id === item.id) return { born: old.born, slide: { from, heading } };
  }
  // The end of a pop makes a little hop.
  return { born: game.tick - 1 };
}

const looksTheSame = (one: Item, other: Item): boolean =>
  one.id === other.id &&
  one.points === other.points &&
  one.shape === other.shape &&
  one.tone === other.tone &&
  one.pair === other.pair &&
  one.timeLeft === other.timeLeft &&
  one.heading === other.heading &&
  one.label === other.label;

/** A board may have hundreds of items, so only those that have changed are copied. */
function trackItems(tracker: Tracker): void {
  const { game, dirty, items, departed } = tracker;
  const changed: TrackedItem[] = [];
  let foods = 0;
  for (const item of game.items) {
    const old = items.get(item.cell);
    const stays = old?.id === item.id;
    if (isFood(item)) foods++;
    if (stays) old.found = game.tick;
    if (!stays || !looksTheSame(old, item)) {
      changed.push({ ...item, found: game.tick, ...(stays ? { born: old.born } : arrivalOf(tracker, item)) });
    }
  }
  departed.clear();
  items.forEach((old, cell) => {
    if (old.found === game.tick) return;
    items.delete(cell);
    departed.set(cell, old);
    dirty.add(cell);
  });
  for (const item of changed) {
    items.set(item.cell, item);
    dirty.add(item.cell);
  }

  const isCurrent = (item: TrackedItem): boolean => items.get(item.cell) === item;
  for (const item of tracker.moving) item.slide = undefined;
  tracker.moving = [...tracker.moving, ...changed].filter(
    (item) =>
      isCurrent(item) &&
      (game.tick - item.born < POP_MOVES || item.slide || thingOf(game, item.name)?.motion),
  );
  tracker.labelled = [...tracker.labelled, ...changed].filter((item) => item.label && isCurrent(item));
  tracker.mostFoods = Math.max(tracker.mostFoods, foods);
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
