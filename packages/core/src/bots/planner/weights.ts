/** The planner's weights on a board that is 10, 30, 50, 70 and 90% full. They were tuned by self-play on 30 × 30. */
const TABLE = {
  /** Moves that a tidy route may take beyond the least. */
  tidySlack: [4, 8, 32, 110, 70],
  /** The same for a hasty route. */
  hastySlack: [4, 12, 28, 8, 4],
  /** The moves that haste must save to be tried at all. */
  hastyFrom: [4, 7, 9, 8, 5],
  /** The routes that the beam keeps in a tidy pass. */
  tidyWidth: [14, 17, 18, 18, 19],
  /** The same in a hasty pass. */
  hastyWidth: [16, 16, 15, 15, 13],
  /** A route that ranks this far behind the best is dropped. */
  margin: [14, 12, 12, 11, 7],
  /** Rank, per move between the food and the nearest that a route has been to it. */
  pull: [0.8, 0.7, 0.7, 0.8, 0.5],
  /** Rank, per move between the food and the end of a route. */
  lure: [0.07, 0.06, 0.12, 0.21, 0.35],
  /** The cost of any step. */
  step: [0.2, 0.9, 1.3, 1.2, 0.65],
  /** The further cost of a step into another block, against one round the same. */
  across: [-0.14, -0.12, -0.15, -0.25, -0.1],
  /** The reward for running back beside the route itself. */
  double: [0.4, 1.5, 2.5, 2.3, 1],
  /** The reward for running beside the body. */
  touch: [0.1, 0.3, 0.5, 0.3, 0],
  /** The further reward if that part of the body is young. */
  hug: [0.5, 2, 2.9, 2.2, 1],
  /** The cost of closing a loop with the route itself. */
  loop: [16, 18, 22, 90, 110],
  /** The cost of passing a gate that stays shut. */
  seal: [0.5, 1, 2.4, 3, 1.5],
  /** The further cost if it stays shut for long. */
  pocket: [4, 2.5, 3.5, 18, 60],
  /** The cost of arriving before every gate passed has opened. */
  early: [2, 2, 2, 3, 2],
  /** The reward for a cell with much young body around it. */
  density: [3, 2.6, 2.3, 2.5, 2.9],
  /** The share of the body, from the tail, that counts against density. */
  stale: [0.13, 0.22, 0.25, 0.15, 0.13],
  /** The reward for a cell far from the middle of the free space. */
  outskirts: [0.55, 0.72, 0.65, 0.3, 0.5],
  /** How far that middle is moved towards the middle of the board. */
  centre: [0.3, 0.5, 0.5, 0, -0.2],
  /** The reward for a cell that is slow to reach from the food. */
  remote: [0.9, 0.8, 0.75, 0.65, 0.5],
  /** The reward for a cell at the edge. */
  border: [0.5, 0.7, 0.7, 0.55, 0.45],
  /** What a unit of these costs is worth, in moves. */
  tidiness: [0.65, 0.72, 0.72, 1, 1.1],
  /** What a move on the way to the next food is worth. */
  outlook: [0.4, 0.85, 1.4, 1.3, 1.6],
  /** How much that rises in 100 moves: a cell that is far now stays far for several meals. */
  dread: [0.7, 0.5, 1, 1.5, 1],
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
