/**
 * The planner's weights on a board that is 10, 30, 50, 70 and 90% full. They were tuned by self-play on 30
 * × 30.
 */
const TABLE = {
  /** Moves that a tidy route may take beyond the least. */
  tidySlack: [3, 7, 29, 100, 70],
  /** The same for a hasty route. */
  hastySlack: [5, 14, 30, 10, 6],
  /** The moves that haste must save to be tried at all. */
  hastyFrom: [4, 6, 9, 8, 5],
  /** The routes that the beam keeps in a tidy pass. */
  tidyWidth: [12, 18, 19, 15, 14],
  /** The same in a hasty pass. */
  hastyWidth: [12, 14, 13, 12, 9],
  /** A route that ranks this far behind the best is dropped. */
  margin: [10, 12, 12, 11, 8],
  /** Rank, per move between the food and the nearest that a route has been to it. */
  pull: [0.78, 0.71, 0.76, 0.91, 0.39],
  /** Rank, per move between the food and the end of a route. */
  lure: [0.1, 0.09, 0.17, 0.28, 0.33],
  /** The cost of any step. */
  step: [0.16, 0.9, 1.2, 1.1, 0.77],
  /** The further cost of a step into another block, against one round the same. */
  across: [-0.2, -0.14, -0.16, -0.22, -0.05],
  /** The reward for running back beside the route itself. */
  double: [0.39, 1.6, 2.4, 2.2, 0.94],
  /** The reward for running beside the body. */
  touch: [0, 0.23, 0.46, 0.4, 0.19],
  /** The further reward if that part of the body is young. */
  hug: [0.2, 2, 3, 2.5, 1.2],
  /** The cost of closing a loop with the route itself. */
  loop: [11, 16, 22, 102, 120],
  /** The cost of passing a barrier that stays shut. */
  seal: [0, 0, 1.9, 3.5, 1.4],
  /** The further cost if it stays shut for long. */
  pocket: [4.7, 2, 2.5, 11, 54],
  /** The cost of arriving before every barrier passed has opened. */
  early: [2.8, 3.2, 3.7, 5.5, 2.4],
  /** The reward for a cell with much young body around it. */
  density: [2.9, 2.3, 1.4, 2.6, 2.9],
  /** The share of the body, from the tail, that counts against density. */
  stale: [0.04, 0.31, 0.46, 0.31, 0.4],
  /** The reward for a cell far from the middle of the free space. */
  outskirts: [0.6, 0.67, 0.66, 0.26, 0.46],
  /** How far that middle is moved towards the middle of the board. */
  centre: [0.22, 0.4, 0.39, -0.09, -0.26],
  /** The reward for a cell that is slow to reach from the food. */
  remote: [0.6, 0.4, 0.7, 0.45, 0.4],
  /** The reward for a cell at the edge. */
  border: [0.53, 0.93, 0.97, 0.71, 0.5],
  /** What a unit of these costs is worth, in moves. */
  tidiness: [0.67, 0.73, 0.69, 0.94, 0.91],
  /** What a move on the way to the next food is worth. */
  outlook: [0.47, 0.99, 1.2, 1, 1.7],
  /** How much that rises in 100 moves: a cell that is far now stays far for several meals. */
  dread: [0.67, 0.33, 0.98, 1.5, 1.6],
};

const COLUMNS = 5;

export type Weights = Readonly<Record<keyof typeof TABLE, number>>;

/** The weights for a board that is this full, from 0 to 1. */
export function weightsAt(fill: number): Weights {
  const place = Math.min(Math.max(fill * COLUMNS - 0.5, 0), COLUMNS - 1);
  const [below, above] = [Math.floor(place), Math.ceil(place)];
  const blend = (row: number[]): number => row[below]! + (row[above]! - row[below]!) * (place - below);
  return Object.fromEntries(Object.entries(TABLE).map(([name, row]) => [name, blend(row)])) as Weights;
}
