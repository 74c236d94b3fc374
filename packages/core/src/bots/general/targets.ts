import { minBy } from 'es-toolkit/array';
import { type CellIndex, type Item, itemAt, meaningOf, type Tile, tilesAt } from '../../board';
import type { Game } from '../../index';

/** Something to go for. If it has a heading, it is best entered on that. */
export type Target = Item | Tile;

/** A thing that is wanted and scores nothing, such as a key, is taken to be worth a plain food. */
const UNSCORED_WORTH = 1;
const LEAST_WORTH = 0.1;
/** A thing with a countdown will not wait, as the others do. */
const URGENCY = 3;

/** The moves between two cells if nothing were in the way. */
export function gapBetween({ width, height, wraps }: Game, a: CellIndex, b: CellIndex): number {
  const across = Math.abs((a % width) - (b % width));
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return wraps ? Math.min(across, width - across) + Math.min(down, height - down) : across + down;
}

/** The target that is nearest to a cell if nothing were in the way. */
export const nearestTarget = (game: Game, cell: CellIndex, targets: readonly Target[]): Target | undefined =>
  minBy(targets, (target) => gapBetween(game, cell, target.cell));

/** The wanted items or, without any, the wanted tiles. A tile stays when it is entered, so it must not come first. */
export function allTargets(game: Game): Target[] {
  const isWanted = (thing: Target): boolean => meaningOf(game, thing) === 'wanted';
  const items = game.items.filter(isWanted);
  return items.length ? items : [...game.tiles.values()].flat().filter(isWanted);
}

function worthOf(target: Target): number {
  const item = 'points' in target ? (target.contents ?? target) : undefined;
  const points = item?.points || (item?.kind ? 0 : UNSCORED_WORTH);
  return Math.max(points, LEAST_WORTH) * (target.timeLeft === undefined ? 1 : URGENCY);
}

/** The targets that are worth as much as the one that pays best for the way to it, and on to the next. */
export function bestTargets(game: Game, head: CellIndex): Target[] {
  const targets = allTargets(game);
  if (targets.length < 2) return targets;
  const wayOn = (game.width + game.height) / 2;
  const best = minBy(targets, (target) => (gapBetween(game, head, target.cell) + wayOn) / worthOf(target))!;
  return targets.filter((target) => worthOf(target) === worthOf(best));
}

/** Whether a harmful item or tile lies on a cell. */
export function isHarmful(game: Game, cell: CellIndex): boolean {
  const item = itemAt(game, cell);
  if (item && meaningOf(game, item) === 'harmful') return true;
  return game.tiles.size > 0 && tilesAt(game, cell).some((tile) => meaningOf(game, tile) === 'harmful');
}
