import { BRITTLE, cellAt, type CellIndex, isFood, isHole, setWall, WALL } from '../board';
import type { Mode } from '../mode';

const MOVES_STANDING = 40;

interface Statue {
  /** Head first. */
  cells: CellIndex[];
  crumblesAt: number;
}

/** Eating leaves a stone copy of the body. It stands for a while, then crumbles from the tail, a cell a move. */
export const statues: Mode<Statue[]> = {
  name: 'statues',
  setup: () => [],
  onEat(game, snake, item, standing) {
    if (!isFood(item)) return;
    const cells: CellIndex[] = [];
    for (let index = 0; index < snake.size; index++) {
      const cell = cellAt(snake, index);
      if (game.grid[cell]! & WALL || isHole(game, cell)) continue;
      setWall(game, cell, WALL | BRITTLE);
      cells.push(cell);
    }
    // It waits a move longer for each cell that it skipped, so no part crumbles before the body has left it.
    if (cells.length)
      standing.push({ cells, crumblesAt: game.tick + MOVES_STANDING + snake.size - cells.length });
  },
  update(game, standing) {
    for (let index = standing.length; index--;) {
      const { cells, crumblesAt } = standing[index]!;
      if (game.tick < crumblesAt) continue;
      setWall(game, cells.pop()!, 0);
      if (!cells.length) standing.splice(index, 1);
    }
  },
};
