import {
  cellAwayFromHeads,
  type CellIndex,
  flood,
  type GameState,
  isFood,
  isWalledUp,
  neighbor,
  neighborsOf,
  NOWHERE,
  setWall,
  totalLength,
  WALL,
} from '../board';
import type { Mode } from '../rules/mode';
import { cellOfSegment } from '../state/body';
import { isVersion1 } from '../state/version1';
import { SKIMMED, SURVEYED } from '../state/work';

const FOODS_PER_BRICK = 2;
/** How many cells are searched for a way round a brick. If it takes more, the brick goes elsewhere. */
const DETOUR_CELLS = 100;

/** The cells of short ways that join all of `ends` and keep off `shut`, or nothing if there are none. */
function waysBetween(game: GameState, ends: CellIndex[], shut: CellIndex[]): Set<CellIndex> | undefined {
  const cameFrom = new Map(ends.slice(0, 1).map((start) => [start, NOWHERE]));
  const isJoined = (): boolean => ends.every((end) => cameFrom.has(end));
  flood(
    game,
    [...cameFrom.keys()],
    (cell, from) => {
      const isNew = !shut.includes(cell) && !isWalledUp(game, cell) && !cameFrom.has(cell);
      if (isNew) cameFrom.set(cell, from);
      return isNew;
    },
    () => isJoined() || cameFrom.size > DETOUR_CELLS,
  );
  game.searched += SURVEYED + 4 * cameFrom.size;
  if (!isJoined()) return;
  const ways = new Set<CellIndex>();
  for (const end of ends) for (let cell = end; cell !== NOWHERE; cell = cameFrom.get(cell)!) ways.add(cell);
  return ways;
}

/** The board stays in one piece if the cells round the brick are still joined to each other. */
function keepsBoardOpen(game: GameState, brick: CellIndex): boolean {
  const exits = (cell: CellIndex): CellIndex[] =>
    neighborsOf(game, cell).filter((next) => next !== brick && !isWalledUp(game, next));
  const around = exits(brick);
  // Food in a dead end could not be eaten without a crash.
  if (!around.length || around.some((cell) => new Set(exits(cell)).size < 2)) return false;
  const ways = waysBetween(game, around, [brick]);
  if (!ways) return false;

  // Nor could food in a pocket with one door, which the body shuts on its way in.
  const isOnlyDoor = (door: CellIndex): boolean => {
    const others = around.filter((cell) => cell !== door);
    return !waysBetween(game, others, [brick, door]);
  };
  return isVersion1(game) || ![...ways].some(isOnlyDoor);
}

/** A snake that loses a life needs its start, and the cell ahead of it. */
const blocksStart = (game: GameState, brick: CellIndex): boolean =>
  game.snakes.some(({ spawn: { segments, heading } }) => {
    game.searched += segments.length / SKIMMED;
    return (
      brick === neighbor(game, cellOfSegment(segments[0]!), heading) ||
      segments.some((part) => cellOfSegment(part) === brick)
    );
  });

/**
 * Every second food leaves a new wall, never near a head and never cutting the board in two. Nor does one
 * cover a start, or make a dead end or a pocket with one door. If no such cell is found, there is no brick.
 */
export const bricks: Mode<{ foods: number }> = {
  name: 'bricks',
  takesOptions: false,
  about: {
    title: { en: 'Bricks', 'zh-Hans': '砖块', 'zh-Hant': '磚塊' },
    description: {
      en: 'Every second food leaves a new wall.',
      'zh-Hans': '每吃两个食物就多一块墙。',
      'zh-Hant': '每吃兩個食物就多一塊牆。',
    },
    group: 'board',
    sample: { rules: { width: 7, height: 5, seed: 6 }, moves: 'U.LD.R.U.LD...L.U.' },
  },
  setup: () => ({ foods: 0 }),
  onEat(_game, _snake, item, memory) {
    if (isFood(item)) memory.foods++;
  },
  // Only here is it settled where the heads are: another mode may still move one after a meal.
  update(game, memory) {
    for (; memory.foods >= FOODS_PER_BRICK; memory.foods -= FOODS_PER_BRICK) {
      // The last cell of the board is for the winning food.
      if (totalLength(game) + 1 >= game.room) continue;
      const cell = cellAwayFromHeads(
        game,
        (brick) => keepsBoardOpen(game, brick) && !blocksStart(game, brick),
      );
      if (cell >= 0) setWall(game, cell, WALL);
    }
  },
};
