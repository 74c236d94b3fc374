import { minBy } from 'es-toolkit/array';
import {
  cellAt,
  type CellIndex,
  isFood,
  type Item,
  itemAt,
  meaningOf,
  type Snake,
  type Tile,
  tilesAt,
} from '../../board';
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

const isWanted = (game: Game, thing: Target): boolean => meaningOf(game, thing) === 'wanted';

/** The wanted items or, without any, the wanted tiles. A tile stays when it is entered, so it must not come first. */
export function allTargets(game: Game): Target[] {
  const items = game.items.filter((item) => isWanted(game, item));
  return items.length ? items : [...game.tiles.values()].flat().filter((tile) => isWanted(game, tile));
}

export const hasTargets = (game: Game): boolean =>
  game.items.some((item) => isWanted(game, item)) || allTargets(game).length > 0;

/** The points that a seat lacks to win. More than those are of no use to it. */
function pointsToWin({ rules: { winScore = Infinity }, snakes }: Game, seat: number): number {
  return winScore - snakes[seat]!.score;
}

/** Whether the game ends with a meal on this cell, so that the snake needs no way out after it. */
export function isLastMeal(game: Game, { seat }: Snake, cell: CellIndex): boolean {
  const { restock, modes } = game.rules;
  const item = itemAt(game, cell);
  // A mode may bring more food, or put something else in the place of this.
  if (!item || (modes.length && !isFood(item))) return false;
  return item.points >= pointsToWin(game, seat) || (!restock && !modes.length && game.foodLeft === 1);
}

function worthOf(target: Target, mostPoints: number): number {
  const item = 'points' in target ? (target.contents ?? target) : undefined;
  const points = item?.points || (item?.kind ? 0 : UNSCORED_WORTH);
  return Math.max(Math.min(points, mostPoints), LEAST_WORTH) * (target.timeLeft === undefined ? 1 : URGENCY);
}

/** Whether a lone player has to eat all the food, at leisure, so that its points make no difference. */
const mustEatAll = ({ rules: { restock, players, winScore, timeLimit } }: Game): boolean =>
  !restock && players === 1 && winScore === undefined && timeLimit === undefined;

/** The targets that are worth as much as the one that pays best for the way to it, and on to the next. */
export function bestTargets(game: Game, snake: Snake): Target[] {
  const targets = allTargets(game);
  if (targets.length < 2 || mustEatAll(game)) return targets;
  const head = cellAt(snake, 0);
  const wayOn = (game.width + game.height) / 2;
  const worth = (target: Target): number => worthOf(target, pointsToWin(game, snake.seat));
  const best = minBy(targets, (target) => (gapBetween(game, head, target.cell) + wayOn) / worth(target))!;
  return targets.filter((target) => worth(target) === worth(best));
}

/** Whether a harmful item or tile lies on a cell. */
export function isHarmful(game: Game, cell: CellIndex): boolean {
  const item = itemAt(game, cell);
  if (item && meaningOf(game, item) === 'harmful') return true;
  return game.tiles.size > 0 && tilesAt(game, cell).some((tile) => meaningOf(game, tile) === 'harmful');
}
