import {
  type CellIndex,
  cellsNearHeads,
  type GameState,
  type Heading,
  isFood,
  type Item,
  moveItem,
  neighbor,
  opposite,
  randomBelow,
} from '../board';
import type { Mode } from '../rules/mode';
import { isVersion1 } from '../state/version1';
import { SURVEYED } from '../state/work';

/** A diagonal step is worth two moves, so at this pace a snake always gains on its food. */
const MOVES_PER_STEP = 3;

interface Drifter extends Item {
  across?: Heading;
  down?: Heading;
}

/** Moves a food one cell along one axis, and gives the heading that it has after any bounce. */
function slide(game: GameState, food: Item, heading: Heading, offLimits?: ReadonlySet<CellIndex>): Heading {
  if (offLimits?.has(food.cell)) return heading;
  for (let bounces = 0; bounces < 2; bounces++, heading = opposite(heading)) {
    const cell = neighbor(game, food.cell, heading);
    if (cell < 0 || game.grid[cell] || offLimits?.has(cell)) continue;
    moveItem(game, food, cell);
    break;
  }
  return heading;
}

/**
 * Food drifts diagonally and bounces off things. It takes a step on every third move. Paired food keeps still
 * near a head.
 */
export const runaway: Mode = {
  name: 'runaway',
  takesOptions: false,
  about: {
    title: { en: 'Runaway', 'zh-Hans': '逃跑', 'zh-Hant': '逃跑' },
    description: {
      en: 'Food drifts away and bounces off things.',
      'zh-Hans': '食物会飘走，碰到东西就反弹。',
      'zh-Hant': '食物會飄走，碰到東西就反彈。',
    },
    group: 'food',
    sample: { rules: { width: 7, height: 5, seed: 6 }, moves: 'U.LD.R.UR..D..LU.' },
  },
  update(game) {
    if (!game.tick || game.tick % MOVES_PER_STEP) return;
    game.searched += SURVEYED * game.foodLeft;
    let near: Set<CellIndex> | undefined;
    for (const food of game.items as Drifter[]) {
      if (!isFood(food)) continue;
      // Food that sends a head elsewhere must not drift into its way, or out of it, at the last moment.
      const offLimits =
        food.pair === undefined || isVersion1(game) ? undefined : (near ??= cellsNearHeads(game));
      food.across = slide(game, food, food.across ?? 2 * randomBelow(game, 2) + 1, offLimits);
      food.down = slide(game, food, food.down ?? 2 * randomBelow(game, 2), offLimits);
    }
  },
};
