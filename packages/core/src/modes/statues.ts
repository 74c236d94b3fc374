import {
  BRITTLE,
  cellAt,
  type CellIndex,
  type Game,
  headingAt,
  isFaintAt,
  isFood,
  isHole,
  ITEM,
  setWall,
  type Snake,
  WALL,
} from '../board';
import type { GameEvent } from '../state/events';
import { SKIMMED } from '../state/work';
import type { Mode } from '../rules/mode';

const MOVES_STANDING = 40;

interface Statue {
  /** Head first. */
  cells: CellIndex[];
  crumblesAt: number;
}

const isCrash = ({ type }: GameEvent): boolean => type === 'crash';

/** What a head could have crossed leaves no stone, or a way that was open would shut with no warning. */
function isSolidAt(game: Game, snake: Snake, index: number): boolean {
  const cell = cellAt(snake, index);
  const heading = headingAt(snake, index);
  const crosses = (other: Snake): boolean =>
    isHole(game, cell, { snake: other, from: cell, came: heading, heading, to: cell });
  return !isFaintAt(snake, index) && !game.snakes.some(crosses);
}

/**
 * Eating leaves a stone copy of the body. It stands for a while, then crumbles from the tail, a cell a move.
 * What a head could cross leaves no stone. A crash brings all stone down.
 */
export const statues: Mode<Statue[]> = {
  name: 'statues',
  takesOptions: false,
  about: {
    title: { en: 'Statues', 'zh-Hans': '石像', 'zh-Hant': '石像' },
    description: {
      en: 'Each meal leaves a stone copy of you, which is a wall for a while.',
      'zh-Hans': '每吃一口，就暂时留下一座你的石像，撞上就像撞墙。',
      'zh-Hant': '每吃一口，就暫時留下一座你的石像，撞上就像撞牆。',
    },
    group: 'board',
    sample: { rules: { width: 7, height: 5, seed: 1 }, moves: 'UR...UL.....DR' },
  },
  setup: () => [],
  onEat(game, snake, item, standing) {
    if (!isFood(item)) return;
    const cells: CellIndex[] = [];
    for (let index = 0; index < snake.size; index++) {
      const cell = cellAt(snake, index);
      if (game.grid[cell]! & (WALL | ITEM) || !isSolidAt(game, snake, index)) continue;
      setWall(game, cell, WALL | BRITTLE);
      cells.push(cell);
    }
    // It waits a move longer for each cell that it skipped, so no part crumbles before the body has left it.
    if (cells.length)
      standing.push({ cells, crumblesAt: game.tick + MOVES_STANDING + snake.size - cells.length });
  },
  update(game, standing) {
    // A crash brings all the stone down, or a snake could be put back inside it and lose every life there.
    const shaken = game.events.some(isCrash);
    game.searched += standing.length / SKIMMED;
    for (let index = standing.length; index--;) {
      const { cells, crumblesAt } = standing[index]!;
      if (!shaken && game.tick < crumblesAt) continue;
      for (const cell of cells.splice(shaken ? 0 : -1)) setWall(game, cell, 0);
      if (!cells.length) standing.splice(index, 1);
    }
  },
};
