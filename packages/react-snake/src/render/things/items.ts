import type { Thing } from '@snakekit/core';
import {
  type CellIndex,
  type Game,
  hashText,
  type Item,
  thingOf,
  type Tile,
  tilesAt,
} from '@snakekit/core/board';
import type { Art, Paint, Sprite } from '../../themes/theme';
import type { Draw } from '../canvas/brush';
import type { Drawing } from '../drawing';
import { drawCountdown, portalStamp } from './badges';
import { PI, STEP_X, STEP_Y } from '../math';
import { popSize, withMotion } from './animation';
import type { TrackedItem } from '../tracker';
import { labelSprite } from '../defaultArt';

/** The size of a pair's badge, and of a thing inside its countdown, where a cell's is 1. */
const BADGE = 0.6;
const COUNTED = 0.7;

/** The size of an item that shares its cell with a hazard, and its shift towards a corner. */
const ASIDE = 0.45;
const ASIDE_SHIFT = (1 - ASIDE) / 2;

const own = (sprites: Art['things'], name = ''): Sprite | undefined =>
  Object.hasOwn(sprites, name) ? sprites[name] : undefined;

/** A theme's sprite for a kind of food never dresses a mode's thing of the same name, which might kill. */
export function spriteNamed({ art, tracker }: Drawing, name: string): Sprite | undefined {
  const isKind = tracker.game.rules.foods.some((food) => food.name === name);
  return (isKind && name !== 'food' ? undefined : own(art.things, name)) ?? own(art.modeThings, name);
}

export const isHazard = (thing: Thing | undefined): boolean =>
  thing?.meaning === 'obstacle' || thing?.meaning === 'harmful';

/** A tile that stops or harms a head, and that an item on its cell would hide. */
export const hazardOn = (game: Game, cell: CellIndex): Thing | undefined =>
  tilesAt(game, cell)
    .map(({ name }) => thingOf(game, name))
    .find((thing) => isHazard(thing) && !thing!.above);

/** A food with no sprite of its own. One of a kind always looks the same, and says so if it is not worth 1. */
function defaultFood({ art: { foods }, tracker: { game } }: Drawing, { id, kind, points }: Item): Sprite {
  const choice = hashText(kind ?? `${id}${game.rules.seed}`) >>> 0;
  const sprite = foods[choice % foods.length] ?? [];
  return kind === undefined || points === 1 ? sprite : [...sprite, ...labelSprite(`${points}`, 14)];
}

export function paintOf(game: Game, { name, tone, kind, points }: Item): Paint {
  const isDear = kind !== undefined && points > 1;
  return tone ?? thingOf(game, name)?.color ?? (isDear ? 'prize' : 'food');
}

function spriteOf(drawing: Drawing, item: Item): Sprite {
  const { art, tracker } = drawing;
  const { kind = '' } = item;
  const ofKind =
    own(art.things, kind) ??
    (thingOf(tracker.game, kind)?.meaning === 'wanted' ? own(art.modeThings, kind) : undefined);
  const named = ofKind ?? spriteNamed(drawing, item.name);
  return named ?? (item.shape ? art.item : defaultFood(drawing, item));
}

/** What items and tiles share: a sprite with a heading and a motion, a countdown, and the badge of a pair. */
export function prepareThing(
  drawing: Drawing,
  thing: Tile & Pick<Item, 'shape'>,
  sprite: Sprite,
  paint: Paint,
) {
  const { brush, tracker } = drawing;
  const { cell, name, heading = 0, pair, timeLeft, shape } = thing;
  const still = brush.stampOf(sprite, paint, shape);
  const stamp = tracker.animated.includes(cell) ? withMotion(drawing, still, name) : still;
  const badge = pair === undefined ? undefined : portalStamp(drawing, pair);

  return (x = 0, y = 0, outerSize = 1, pop = 1): void => {
    const size = timeLeft ? outerSize * COUNTED : outerSize;
    const corner = (1 - BADGE * size) / 2;
    if (timeLeft) drawCountdown(brush, timeLeft, paint, x, y, outerSize);
    stamp(x, y, (heading * PI) / 2, size * pop);
    badge?.(x + corner, y + corner, 0, BADGE * size);
  };
}

/** Draws the part of an item that is on `cell`: its own, or the one that it is sliding from. */
export function prepareItem(
  drawing: Drawing,
  item: TrackedItem,
  cell: CellIndex,
  sizeNow?: () => number,
): Draw {
  const { tracker, frame } = drawing;
  const draw = prepareThing(drawing, item, spriteOf(drawing, item), paintOf(tracker.game, item));
  // An item that a mode draws has the motion that the mode gives it, and no other.
  const beats = !thingOf(tracker.game, item.name)?.sprite;
  const slide = sizeNow ? undefined : item.slide;
  // What kills must be what is seen, so the item gives way to it.
  const givesWay = hazardOn(tracker.game, item.cell);

  return () => {
    const size = sizeNow?.() ?? (beats ? frame.itemSize : 1);
    const pop = popSize(drawing, item.born);
    if (givesWay) return cell === item.cell ? draw(ASIDE_SHIFT, -ASIDE_SHIFT, ASIDE * size, pop) : undefined;
    if (!slide) return draw(0, 0, size, pop);
    const shift = cell === item.cell ? frame.progress - 1 : frame.progress;
    draw(STEP_X[slide.heading]! * shift, STEP_Y[slide.heading]! * shift, size, pop);
  };
}
