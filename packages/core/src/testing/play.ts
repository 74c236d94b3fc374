import {
  canTurn,
  cellAt,
  cellOf,
  destination,
  DIRECTIONS,
  indexOf,
  isFood,
  isWayClear,
  itemAt,
  meaningOf,
  moveItem,
  neighbor,
  opposite,
  randomBelow,
} from '../board';
import {
  advance,
  createGame,
  type Direction,
  type Game,
  type GameEvent,
  type Mode,
  type Rules,
  snapshot,
} from '../index';
import { parseLevel } from '../levels';

const LETTERS = { U: 'up', D: 'down', L: 'left', R: 'right' } as const;

export const at = (x: number, y: number) => ({ x, y });

/** Cells from text such as `'2,0 1,0'`. */
export const cells = (text: string) =>
  text.split(' ').map((pair) => at(...(pair.split(',').map(Number) as [number, number])));

const isRefused = (a: Mode, b: Mode) => !!(a.conflicts?.[b.name] ?? b.conflicts?.[a.name]);

/** Those of the modes that go with all the ones listed before them. */
export const compatible = (modes: readonly Mode[]): Mode[] =>
  modes.filter((mode, index) => !modes.slice(0, index).some((other) => isRefused(mode, other)));

export const gameOn = (level: string, rules: Rules = {}) => createGame({ ...parseLevel(level), ...rules });

/** Plays one move for each letter of `UDLR`, or straight on for a dot, and gives all the events. */
export const play = (game: Game, moves: string): GameEvent[] =>
  [...moves].flatMap((letter) => advance(game, LETTERS[letter as 'U']));

/** A snake of three at 2,1 on a 12 × 8 board, heading right. */
export const field = (modes: Mode[], foods: string, rules: Rules = {}) =>
  createGame({ width: 12, height: 8, start: { head: at(2, 1) }, modes, foodAt: cells(foods), ...rules });

export const crashes = (game: Game, moves: string) =>
  play(game, moves).filter(({ type }) => type === 'crash');

/** The names of the modes' own events. */
export const cues = (events: readonly GameEvent[]) =>
  events.flatMap((event) => (event.type === 'mode' ? event.name : []));

/** Where the items or tiles of that name are, as text such as `'2,0 1,0'`, row by row. */
export const whereIs = (game: Game, name: string) =>
  [...game.items, ...[...game.tiles.values()].flat()]
    .filter((thing) => thing.name === name)
    .map(({ cell }) => cell)
    .sort((a, b) => a - b)
    .map((cell) => Object.values(cellOf(game, cell)).join())
    .join(' ');

/** Moves the first item of that name to a cell such as `'2,0'`. */
export const put = (game: Game, name: string, cell: string) =>
  moveItem(
    game,
    game.items.find((item) => item.name === name)!,
    indexOf(game, cells(cell)[0]!),
  );

/** A body as text such as `'2,0 1,0'`, head first. */
export const bodyOf = (game: Game, snake = 0) =>
  snapshot(game)
    .snakes[snake]!.body.map(({ x, y }) => `${x},${y}`)
    .join(' ');

/** The first food, or else the cell from which a thing is entered the way that it points. */
function goalOf(game: Game): number {
  const item = game.items.find(isFood) ?? game.items.find((item) => meaningOf(game, item) === 'wanted');
  if (item?.heading === undefined) return item?.cell ?? 0;
  return neighbor(game, item.cell, opposite(item.heading));
}

/** Heads for the first food by a clear way, with one slip in `slipEvery` moves, so that games both grow and crash. */
export function greedyTurns(
  game: Game,
  source: { random: number },
  slipEvery = 12,
): (Direction | undefined)[] {
  const food = cellOf(game, goalOf(game));
  return game.snakes.slice(0, game.rules.players).map((snake) => {
    if (!randomBelow(source, slipEvery)) return DIRECTIONS[randomBelow(source, 5)];
    const ways = [0, 1, 2, 3]
      .filter((way) => canTurn(snake, way) && isWayClear(game, snake, way))
      .map((way) => {
        const cell = destination(game, cellAt(snake, 0), way);
        const { x, y } = cellOf(game, cell);
        const item = itemAt(game, cell);
        const eats = item && (isFood(item) || item.heading === way);
        const spoils = item?.heading !== undefined && !eats;
        return {
          way,
          cost: eats
            ? -1
            : Math.abs(x - food.x) + Math.abs(y - food.y) + randomBelow(source, 4) + (spoils ? 99 : 0),
        };
      });
    return DIRECTIONS[ways.sort((a, b) => a.cost - b.cost)[0]?.way ?? -1];
  });
}

/** The turn that follows a closed tour of every cell of a board of even height, rightwards along the top row. */
export function tourTurn(game: Game): Direction {
  const { x, y } = cellOf(game, cellAt(game.snakes[0]!, 0));
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === game.width - 1 ? 'down' : 'right';
  return x === 1 && y < game.height - 1 ? 'down' : 'left';
}
