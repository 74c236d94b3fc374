import { expect, test } from 'vitest';
import { addItem, endGame, indexOf } from '../board';
import { createGame, type Mode, snapshot, SnakeError, step } from '..';
import { at, bodyOf, play } from '../testing/play';

const start = { head: at(2, 0) };

test("a mode's own item scores and grows as it says, and the mode may end the game", () => {
  const treasure: Mode = {
    name: 'treasure',
    setup: (game) => void addItem(game, { cell: indexOf(game, at(3, 0)), name: 'gem', points: 7, growth: 2 }),
    onEat: (game, snake) => endGame(game, snake.seat),
  };
  const game = createGame({ start, modes: [treasure] });
  expect(play(game, '.').at(-1)).toEqual({ type: 'end', status: 'won', reason: 'mode' });
  expect([snapshot(game).snakes[0].score, bodyOf(game)]).toEqual([7, '3,0 2,0 1,0 0,0 0,0']);
});

test('each branch of step has a memory of its own', () => {
  const diary: Mode<number[]> = {
    name: 'diary',
    setup: () => [],
    update: (game, ticks) => void ticks.push(game.tick),
  };
  const game = createGame({ start, modes: [diary] });
  expect([step(step(game)).memory, step(game).memory, game.memory]).toEqual([[[0, 1, 2]], [[0, 1]], [[0]]]);
});

test('a mode may refuse rules that it cannot play', () => {
  const wrapOnly: Mode = {
    name: 'wrapOnly',
    setup({ wraps }) {
      if (!wraps) throw new SnakeError('wrapOnly needs wrapping edges');
    },
  };
  expect(() => createGame({ modes: [wrapOnly] })).toThrow('needs wrapping edges');
});
