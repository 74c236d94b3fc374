import {
  addSnake,
  cellAwayFromHeads,
  type CellIndex,
  cellOf,
  endGame,
  type Game,
  type GameState,
  grow,
  indexOf,
  isOpen,
  meaningOf,
  moveItem,
  neighbor,
  NOWHERE,
  opposite,
  randomFreeCell,
  seal,
  type Segment,
  segment,
  snakesOf,
  type Spawn,
  totalLength,
} from '../board';
import type { Mode } from '../rules/mode';
import { cellOfSegment, headingOfSegment } from '../state/body';
import { isVersion1 } from '../state/version1';
import { isInReach, type Reach, refresh, surveyReach } from './mirrorReach';
import { setUpVersion1, updateVersion1 } from './mirrorVersion1';

const HALF_CIRCLE = 2;
/** Cells to step aside, in order of preference, where another snake or a wall has the mirrored place. */
const SIDESTEPS = [0, 2, 3, 1];
/** Another mode may draw an item out of reach with no event, so items are also looked at this often. */
const MOVES_PER_CHECK = 16;

/** A start moved to its own right, then turned by half a circle about the middle of the board. */
function mirrored(game: Game, { segments, coil, heading }: Spawn, sidestep: number): Spawn {
  const across = sidestep * [1, 0, -1, 0][heading]!;
  const down = sidestep * [0, 1, 0, -1][heading]!;
  const image = (part: Segment): Segment => {
    const cell = cellOf(game, cellOfSegment(part));
    const x = game.width - 1 - (cell.x + across);
    const y = game.height - 1 - (cell.y + down);
    const onBoard = x >= 0 && x < game.width && y >= 0 && y < game.height;
    return segment(onBoard ? indexOf(game, { x, y }) : NOWHERE, opposite(headingOfSegment(part)));
  };
  return { segments: segments.map(image), coil, heading: opposite(heading) };
}

const fits = (game: Game, { segments, heading }: Spawn): boolean =>
  segments.every((part) => isOpen(game, cellOfSegment(part))) &&
  isOpen(game, neighbor(game, cellOfSegment(segments[0]!), heading));

function imageOf(game: Game, spawn: Spawn): Spawn {
  const images = SIDESTEPS.map((cells) => mirrored(game, spawn, cells));
  return images.find((image) => fits(game, image)) ?? images[0]!;
}

/** With no portal, rival or other mode, nothing can shift one snake alone, so what is out of reach stays so. */
function sealOutOfReach(game: GameState, reach: Reach): void {
  const { players, portals, modes } = game.rules;
  if (players > 1 || portals.length || modes.length > 1) return;
  for (let cell = 0; cell < game.grid.length; cell++) {
    if (!game.grid[cell] && !isInReach(game, reach, cell)) seal(game, cell);
  }
}

/** A lone pair that has never slipped has won when it fills all that it can get to. */
function winIfFull(game: GameState, reach: Reach): void {
  if (reach.hasSlipped || game.rules.players > 1 || !game.tick) return;
  game.searched += game.grid.length;
  const cellsInReach = game.grid.filter((_, cell) => isInReach(game, reach, cell)).length;
  if (totalLength(game) >= cellsInReach) endGame(game, 0, 'length');
}

function bringItemsInReach(game: GameState, reach: Reach): void {
  const suits = (cell: CellIndex): boolean => isInReach(game, reach, cell);
  for (const item of game.items) {
    if (suits(item.cell) || meaningOf(game, item) !== 'wanted') continue;
    let cell = cellAwayFromHeads(game, suits);
    if (cell < 0) cell = randomFreeCell(game, suits);
    if (cell < 0) return winIfFull(game, reach);
    moveItem(game, item, cell);
  }
}

/**
 * A second snake copies every move of each player, turned by half a circle. The two share meals and lives.
 * Where the mirrored start is taken, the second snake starts beside it. Food comes only where the pair can get
 * to.
 */
export const mirror: Mode<Reach | undefined> = {
  name: 'mirror',
  takesOptions: false,
  about: {
    title: { en: 'Mirror', 'zh-Hans': '镜像', 'zh-Hant': '鏡像' },
    description: {
      en: 'A second snake copies every move, the other way round. Neither may crash.',
      'zh-Hans': '另一条蛇反着模仿你的每一步，哪条都不能撞。',
      'zh-Hant': '另一條蛇反著模仿你的每一步，哪條都不能撞。',
    },
    group: 'snake',
    sample: {
      rules: { width: 7, height: 5, seed: 3, start: { head: { x: 2, y: 0 } } },
      moves: 'D.L.U.R....D.LD',
    },
  },
  setup(game) {
    for (const { spawn, seat } of game.snakes.slice(0, game.rules.players)) {
      addSnake(game, imageOf(game, spawn), seat, HALF_CIRCLE);
    }
    if (isVersion1(game)) return setUpVersion1(game);
    const reach = surveyReach(game);
    sealOutOfReach(game, reach);
    return reach;
  },
  onEat(game, eater, item) {
    for (const snake of snakesOf(game, eater.seat)) if (snake !== eater) grow(game, snake, item.growth);
  },
  allowsFood(game, cell, reach) {
    if (!reach) return true;
    refresh(game, reach);
    return isInReach(game, reach, cell);
  },
  update(game, reach) {
    if (!reach) return updateVersion1(game);
    const hasChanged = refresh(game, reach);
    if (hasChanged || game.events.length || game.tick % MOVES_PER_CHECK === 0) bringItemsInReach(game, reach);
  },
};
