import { lengthOf } from '../state/body';
import { checkRules } from './checkRules';
import { refuse } from './error';
import { hooksOf } from './hooks';
import { NO_EVENTS } from '../state/events';
import { addToCell, indexOf, PORTAL, WALL } from '../state/grid';
import { layOutFood } from '../move/food';
import { prepare } from '../move/move';
import { totalLength } from '../move/outcome';
import { hashText } from '../state/random';
import type { CheckedRules, Rules } from './rules';
import { addPlayers } from './start';
import type { CellIndex, Game, GameState } from '../state/state';

function emptyBoard(rules: CheckedRules): GameState {
  const { width, height, walls } = rules;
  const area = width * height;
  const portals = new Map<CellIndex, CellIndex>();
  const game: GameState = {
    rules,
    width,
    height,
    wraps: rules.edges === 'wrap',
    status: 'playing',
    winner: undefined,
    endReason: undefined,
    tick: 0,
    time: 0,
    speed: 0,
    grid: new Uint16Array(area),
    free: area,
    room: 0,
    wallCount: walls.length,
    portals,
    snakes: [],
    items: [],
    itemSlots: new Map(),
    nextItemId: 0,
    tiles: new Map(),
    faint: new Map(),
    effects: [],
    question: undefined,
    foodLeft: 0,
    missingFood: rules.restock ? rules.foodCount : 0,
    placedFood: 0,
    random: hashText(`${rules.seed}`),
    hooks: hooksOf(rules.modes),
    rooms: undefined,
    searched: 0,
    memory: [],
    events: NO_EVENTS,
  };
  for (const wall of walls) addToCell(game, indexOf(game, wall), WALL);
  rules.portals.forEach((pair, index) =>
    pair.forEach((end, side) => {
      const cell = indexOf(game, end);
      if (game.grid[cell]) refuse(`rules.portals[${index}]`, 'clear of walls and other portals', end);
      addToCell(game, cell, PORTAL);
      portals.set(cell, indexOf(game, pair[1 - side]!));
    }),
  );
  game.room = game.free;
  return game;
}

/** Starts a game. Bad rules throw a `SnakeError` that says what to change. */
export function createGame(rules: Rules = {}): Game {
  const game = emptyBoard(checkRules(rules));
  const { modes, winLength } = game.rules;
  addPlayers(game);
  if (!game.rules.restock) layOutFood(game);
  const beforeSetup = game.events.length;
  for (const mode of modes) game.memory.push(mode.setup?.(game, mode.options));
  const afterSetup = game.events.length;

  const longest = Math.max(...game.snakes.map(lengthOf));
  const total = totalLength(game);
  if (longest >= winLength) refuse('rules.winLength', `more than the starting length, ${longest}`, winLength);
  if (total >= game.room) {
    refuse('rules.start', `shorter in all than the ${game.room} cells that can be reached`, total);
  }
  prepare(game);
  // The first food, and what modes lay round it, is part of the starting board and no news.
  game.events = game.events.filter(
    (event, index) =>
      index >= beforeSetup && (index < afterSetup || !('cell' in event) || event.type === 'mode'),
  );
  return game;
}
