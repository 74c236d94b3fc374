// What a mode, a bot or a renderer needs to read and change a game in place.
export { allowsFood } from '../move/allowsFood';
export { cellOfFood } from '../move/food';
export { isHole, lookAhead, lookAlong, type Move } from '../move/lookAhead';
export { cellsNearHeads, neighborsOf } from '../move/near';
export { timeLeft, totalLength } from '../move/outcome';
export { isOpen } from '../move/spawn';
export { cloneGame } from '../move/step';
export { cueOf, meaningOf, thingOf } from '../rules/thing';
export { canTurn, cellAt, headingAt, isFaintAt, lengthOf, segment, snakesOf } from '../state/body';
export { DIRECTIONS, directionOf, type Heading, headingOf, opposite } from '../state/direction';
export { flood } from '../state/flood';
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
  TILE,
  WALL,
} from '../state/grid';
export { isFood, itemAt } from '../state/items';
export { hashText, randomBelow } from '../state/random';
export type { CellIndex, Effect, Game, GameState, Item, Segment, Snake, Spawn, Tile } from '../state/state';
export { tilesAt } from '../state/tiles';
export { endGame } from './endGame';
export { emitEvent, endEffect, hasEffect, loseLife, setQuestion, startEffect, strike } from './happenings';
export { addItem, moveItem, packFood, removeItem, unpackFood } from './items';
export { addSnake, drawInTail, fade, grow, reverse, shrink } from './snakes';
export { cellAwayFromHeads, destination, isWayClear } from './survey';
export { removeTile, setTile, tileAt } from './tiles';
export { isWalledUp, seal, setWall } from './walls';
