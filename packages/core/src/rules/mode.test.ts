import { expect, onTestFinished, test, vi } from 'vitest';
import {
  addItem,
  cloneGame,
  emitEvent,
  endGame,
  fade,
  hasEffect,
  indexOf,
  lookAhead,
  removeTile,
  reverse,
  setTile,
  startEffect,
  strike,
} from '../board';
import { audit } from '../testing/audit';
import { createGame, type Mode, snapshot, SnakeError, step, textIn } from '..';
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

test('step copies any memory that structuredClone would, where there is no structuredClone', () => {
  const hoard = {
    name: 'hoard',
    setup: () => ({ seen: new Set(), visits: new Map(), counts: new Uint8Array(1) }),
    update(game, { seen, visits, counts }) {
      seen.add(game.tick);
      visits.set(game.tick, []);
      counts[0]++;
    },
  };
  vi.stubGlobal('structuredClone', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  const game = createGame({ start, modes: [hoard] });
  const sizes = ({ memory: [{ seen, visits, counts }] }) => [seen.size, visits.size, counts[0]];
  expect([sizes(step(game)), sizes(game)]).toEqual([
    [2, 2, 2],
    [1, 1, 1],
  ]);
});

test('a move calls the hooks phase by phase, and modes by order and then name', () => {
  const calls = [];
  const spy = (name, order) => {
    const note =
      (hook, answer) =>
      (...args) => (calls.push(`${hook} ${name}`), answer?.(...args));
    return {
      name,
      order,
      steer: note('steer'),
      route: note('route'),
      refuses: note('refuses'),
      onEnter: note('onEnter'),
      worth: note('worth'),
      onEat: note('onEat'),
      update: note('update'),
      pace: note('pace', (_game, speed) => speed),
    };
  };
  const game = createGame({ start, foodAt: [at(3, 0)], modes: [spy('b'), spy('a', 1), spy('c', 0)] });
  calls.length = 0;
  play(game, '.');
  const phases = ['steer', 'route', 'refuses', 'onEnter', 'worth', 'onEat', 'update', 'pace'];
  expect(calls).toEqual(phases.flatMap((hook) => ['b', 'c', 'a'].map((name) => `${hook} ${name}`)));
});

test('a refused move is a crash into the named thing, as lookAhead says beforehand', () => {
  const noDown = {
    name: 'noDown',
    refuses: (_game, { heading }) => (heading === 2 ? 'floorboard' : undefined),
  };
  const game = createGame({ start, modes: [noDown] });
  expect(lookAhead(game, game.snakes[0], 2)).toMatchObject({ stop: 'wall', stoppedBy: 'floorboard' });
  expect(play(game, 'D')[0]).toEqual({
    type: 'crash',
    snake: 0,
    cell: at(2, 0),
    cause: 'wall',
    thing: 'floorboard',
  });
});

test('a mode forces a heading, but never straight back', () => {
  const forced = (heading) => createGame({ start, modes: [{ name: 'wind', steer: () => heading }] });
  expect([2, 3].map((heading) => bodyOf(step(forced(heading))))).toEqual(['2,1 2,0 1,0', '3,0 2,0 1,0']);
});

test('a snake that is stopped from one side is no danger to one that enters from another', () => {
  const door = {
    name: 'door',
    harmless: true,
    things: { door: { meaning: 'obstacle', admits: (_game, { heading }) => heading === 1 } },
    setup: (game) => setTile(game, { cell: 3, name: 'door' }),
  };
  const game = createGame({ start: [start, { head: at(4, 0) }], modes: [door] });
  play(game, '.');
  expect([bodyOf(game, 0), bodyOf(game, 1)]).toEqual(['3,0 2,0 1,0', '4,0 5,0 6,0']);
});

test('a mode spares one crash, and the snake waits', () => {
  const mercy = {
    name: 'mercy',
    setup: () => ({ left: 1 }),
    spares: (_game, _snake, memory) => memory.left-- > 0,
  };
  const game = createGame({ start, modes: [mercy] });
  expect([play(game, 'U'), bodyOf(game), game.status]).toEqual([[], '2,0 1,0 0,0', 'playing']);
  expect(play(game, 'U')[0]).toMatchObject({ type: 'crash', cause: 'edge' });
});

test('an effect holds for its moves, and sets the pace meanwhile', () => {
  const sprint = {
    name: 'sprint',
    things: { sprint: { meaning: 'wanted' } },
    setup: (game) => startEffect(game, 'sprint', 0, 2),
    pace: (game, speed) => (hasEffect(game, 'sprint', 0) ? 2 * speed : speed),
  };
  const game = createGame({ start, speed: 5, foodAt: [at(0, 9)], modes: [sprint] });
  expect(snapshot(game)).toMatchObject({ speed: 10, effects: [{ name: 'sprint', seat: 0, movesLeft: 2 }] });
  expect(play(game, '...')).toEqual([{ type: 'effect', name: 'sprint', seat: 0, on: false }]);
  expect([game.speed, game.time]).toEqual([5, 0.4]);
});

test('a tile keeps food off its cell unless it leaves it free, and copies of a game have their own', () => {
  const things = { post: { meaning: 'obstacle' }, chalk: { meaning: 'floor', leavesFree: true } };
  const game = createGame({ start, foodAt: [at(0, 9)], modes: [{ name: 'yard', things }] });
  const { free } = game;
  setTile(game, { cell: 40, name: 'chalk' });
  const copy = cloneGame(game);
  setTile(game, { cell: 40, name: 'post', heading: 1 });
  expect([game.free, copy.free]).toEqual([free - 1, free]);
  removeTile(game, 40, 'chalk');
  expect(snapshot(game).tiles).toEqual([{ ...at(4, 2), name: 'post', direction: 'right' }]);
  expect(snapshot(copy).tiles).toEqual([{ ...at(4, 2), name: 'chalk' }]);
});

test('a faint body stops no head, whichever way round it lies', () => {
  const game = createGame({
    start: { head: at(8, 5), length: 8 },
    foodAt: [at(0, 0)],
    modes: [{ name: 'veil' }],
  });
  fade(game, game.snakes[0], (index) => index > 0);
  play(game, 'ULD');
  expect([game.status, audit(game).filter((fault) => fault !== 'bodies overlap')]).toEqual(['playing', []]);
  reverse(game, game.snakes[0]);
  play(game, 'U.......');
  expect([game.status, game.faint.size]).toEqual(['over', 0]);
});

test('snakes that are struck together crash together', () => {
  const storm = { name: 'storm', update: (game) => game.tick === 2 && strike(game, game.snakes, 'bolt') };
  const game = createGame({ players: 2, foodAt: [at(0, 0)], modes: [storm] });
  expect(play(game, '..').map(({ type, thing, status }) => [type, thing ?? status])).toEqual([
    ['crash', 'bolt'],
    ['crash', 'bolt'],
    ['end', 'over'],
  ]);
});

test('a mode gets its options, and emits its own events', () => {
  const bell = {
    name: 'bell',
    setup: (_game, options) => options,
    onEnter: (game, { to, snake }, { note }) => emitEvent(game, 'ring', { cell: to, snake, data: note }),
  };
  const game = createGame({ start, modes: [{ ...bell, options: { note: 'A' } }] });
  expect(play(game, '.')).toEqual([{ type: 'mode', name: 'ring', cell: at(3, 0), snake: 0, data: 'A' }]);
});

test.each([
  [{ options: { when: new Date(0) } }, 'rules.modes[0].options.when must be plain JSON'],
  [{ options: [1, undefined] }, 'rules.modes[0].options.1 must be plain JSON'],
  [{ things: { rock: { meaning: 'hard' } } }, 'rules.modes[0].things.rock.meaning must be one of'],
  [{ onMove() {} }, 'rules.modes[0].onMove must be left out'],
  [{ conflicts: { other: { en: 'both move the food' } } }, 'both move the food'],
])('a bad mode is refused: %j', (fields, message) => {
  expect(() => createGame({ modes: [{ name: 'odd', ...fields }, { name: 'other' }] })).toThrow(message);
});

test('a text is taken in the nearest language that it has', () => {
  const text = { en: 'Rock', zh: '石', 'zh-Hant': '岩' };
  expect(['zh-Hant-TW', 'zh-Hans', 'de'].map((lang) => textIn(text, lang))).toEqual(['岩', '石', 'Rock']);
});
