// What a mode, a bot or a renderer needs to read and change a game in place.
export { canTurn, cellAt, headingAt, lengthOf, segment, segmentAt } from '../body';
export { destination, isHole } from '../collision';
export { DIRECTIONS, directionOf, type Heading, headingOf, opposite } from '../direction';
export { addItem, isFood, itemAt, removeItem } from '../food';
export {
  BODY,
  BRITTLE,
  cellOf,
  indexOf,
  ITEM,
  neighbor,
  NOWHERE,
  PORTAL,
  randomFreeCell,
  SEALED,
  setWall,
  WALL,
} from '../grid';
export { endGame, timeLeft } from '../outcome';
export { hashText, randomBelow } from '../random';
export { addSnake } from '../spawn';
export type { CellIndex, GameState, Item, Segment, Snake, Spawn } from '../state';
export { cloneGame } from '../step';
