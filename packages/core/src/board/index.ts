// What a mode, a bot or a renderer needs to read and change a game in place.
export { canTurn, cellAt, headingAt, lengthOf, segment } from '../state/body';
export { destination, isHole } from '../move/collision';
export { DIRECTIONS, directionOf, type Heading, headingOf, opposite } from '../state/direction';
export { addItem, isFood, itemAt, removeItem } from '../state/items';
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
} from '../state/grid';
export { endGame, timeLeft, totalLength } from '../move/outcome';
export { hashText, randomBelow } from '../state/random';
export { addSnake, isOpen } from '../move/spawn';
export type { CellIndex, Game, GameState, Item, Segment, Snake, Spawn } from '../state/state';
export { cloneGame } from '../move/step';
export { drawInTail, grow, moveItem, reverse, seal, shrink } from './reshape';
export { cellAwayFromHeads, isWayClear, neighborsOf, snakesOf } from './survey';
