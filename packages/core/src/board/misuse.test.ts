import { expect, test } from 'vitest';
import { advance, createGame, SnakeError } from '..';
import { audit } from '../testing/audit';
import { at, play } from '../testing/play';
import * as board from '.';

const { NOWHERE, WALL, BRITTLE } = board;
const [ON_WALL, ON_SNAKE, ON_FOOD, FREE] = [0, 22, 25, 33];
const gem = { cell: FREE, name: 'gem', points: 1, growth: 0 };
const rules = { width: 10, height: 5, start: { head: at(2, 2) }, walls: [at(0, 0)], foodAt: [at(5, 2)] };
const rug = { name: 'rug', things: { rug: { meaning: 'floor' } } };

const MISUSES = [
  ['addItem: cell', (game) => board.addItem(game, { ...gem, cell: NOWHERE })],
  ['addItem: cell', (game) => board.addItem(game, { ...gem, cell: at(3, 3) })],
  ['addItem: cell', (game) => board.addItem(game, { ...gem, cell: 3.5 })],
  ['addItem: cell', (game) => board.addItem(game, { ...gem, cell: ON_WALL })],
  ['addItem: cell', (game) => board.addItem(game, { ...gem, cell: ON_FOOD })],
  ['addItem: points', (game) => board.addItem(game, { ...gem, points: undefined })],
  ['addItem: growth', (game) => board.addItem(game, { ...gem, growth: -1 })],
  ['addItem: name', (game) => board.addItem(game, { ...gem, name: undefined })],
  ['removeItem: item', (game) => board.removeItem(game, { ...game.items[0] })],
  ['moveItem: item', (game) => board.moveItem(game, undefined, FREE)],
  ['moveItem: cell', (game) => board.moveItem(game, game.items[0], ON_SNAKE)],
  ['packFood: name', (game) => board.packFood(game, game.items[0])],
  ['unpackFood: item', (game) => board.unpackFood(game, game.items[0])],
  ['setWall: cell', (game) => board.setWall(game, 50, WALL)],
  ['setWall: cell', (game) => board.setWall(game, ON_SNAKE, WALL)],
  ['setWall: cell', (game) => board.setWall(game, ON_FOOD, WALL | BRITTLE)],
  ['setWall: kind', (game) => board.setWall(game, FREE, BRITTLE)],
  ['seal: cell', (game) => board.seal(game, ON_FOOD)],
  ['setTile: cell', (game) => board.setTile(game, { cell: NOWHERE, name: 'rug' })],
  ['setTile: name', (game) => board.setTile(game, { cell: FREE, name: 'toString' })],
  ['setTile: heading', (game) => board.setTile(game, { cell: FREE, name: 'rug', heading: 'up' })],
  ['grow: segments', (game) => board.grow(game, game.snakes[0], NaN)],
  ['grow: snake', (game) => board.grow(game, 0, 1)],
  ['shrink: segments', (game) => board.shrink(game, game.snakes[0], -1)],
  ['reverse: snake', (game) => board.reverse(game, createGame().snakes[0])],
  ['addSnake: seat', (game) => board.addSnake(game, game.snakes[0].spawn, 1)],
  ['addSnake: spawn.segments', (game) => board.addSnake(game, { segments: [], coil: 0, heading: 0 }, 0)],
  ['startEffect: name', (game) => board.startEffect(game, 'luck', 0, 5)],
  ['startEffect: moves', (game) => board.startEffect(game, 'rug', 0, 0)],
  ['emitEvent: cell', (game) => board.emitEvent(game, 'boo', { cell: NOWHERE })],
  ['endGame: winner', (game) => board.endGame(game, game.snakes[0])],
  ['emitEvent: details', (game) => board.emitEvent(game, 'boo', FREE)],
  ['strike: snakes', (game) => board.strike(game, game.snakes[0], 'rug')],
  ['fade: isFaint', (game) => board.fade(game, game.snakes[0], true)],
  ['isWayClear: snake', (game) => board.isWayClear(game, 0, 1)],
  ['isWayClear: heading', (game) => board.isWayClear(game, game.snakes[0], 'up')],
  ['cellAwayFromHeads: suits', (game) => board.cellAwayFromHeads(game, 3)],
  ['randomBelow: limit', (game) => board.randomBelow(game, 0)],
];

test.each(MISUSES)('a bad %s is refused, and leaves the game whole', (field, misuse) => {
  const game = createGame({ ...rules, modes: [rug] });
  expect(() => misuse(game)).toThrow(SnakeError);
  expect(() => misuse(game)).toThrow(`${field} must be`);
  expect(audit(game)).toEqual([]);
});

test.each([
  ['steer', () => 'up'],
  ['route', () => 999],
  ['pace', () => NaN],
])('a bad answer from %s is refused by name', (hook, answer) => {
  expect(() => advance(createGame({ modes: [{ name: 'odd', [hook]: answer }] }))).toThrow(`odd.${hook}()`);
});

test('a score never becomes NaN', () => {
  const spoil = { name: 'spoil', update: (game) => void (game.items[0].points = undefined) };
  expect(() => play(createGame({ ...rules, modes: [spoil] }), '...')).toThrow('finite points');
});
