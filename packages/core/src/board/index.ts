// What a mode, a bot or a renderer needs to read and change a game in place.
export { canTurn, cellAt, headingAt, lengthOf, segment } from '../body';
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
export { endGame, timeLeft, totalLength } from '../outcome';
export { hashText, randomBelow } from '../random';
export { addSnake, isOpen } from '../spawn';
export type { CellIndex, Game, GameState, Item, Segment, Snake, Spawn } from '../state';
export { cloneGame } from '../step';
export { drawInTail, grow, moveItem, reverse, seal, shrink } from './reshape';
export { cellAwayFromHeads, isWayClear, neighborsOf, snakesOf } from './survey';
