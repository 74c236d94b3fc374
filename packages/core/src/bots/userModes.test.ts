import { describe, expect, it } from 'vitest';
import {
  addItem,
  cellAt,
  cellAwayFromHeads,
  indexOf,
  isFood,
  itemAt,
  moveItem,
  neighbor,
  NOWHERE,
  randomFreeCell,
  removeItem,
  setTile,
  setWall,
  strike,
  tileAt,
  WALL,
} from '../board';
import { advance, createGame, type Mode } from '../index';
import { createAutopilot, createOpponent } from './index';
import { play, playOn, seeds } from './testing/play';

const idle: Mode = {
  name: 'idle',
  steer: (_game, move) => move.heading,
  route: (_game, target) => target,
  refuses: () => undefined,
  isHole: () => false,
  spares: () => false,
  onEnter() {},
  onEat() {},
  update() {},
};

const ice: Mode = {
  name: 'ice',
  things: { ice: { meaning: 'floor' } },
  steer: (game, move) => (tileAt(game, move.from, 'ice') ? move.came : move.heading),
  onEat(game, _snake, item) {
    const cell = isFood(item) ? cellAwayFromHeads(game) : NOWHERE;
    if (cell !== NOWHERE) setTile(game, { cell, name: 'ice' });
  },
};

const rock: Mode = {
  name: 'rock',
  things: {
    rock: {
      meaning: 'obstacle',
      admits: (game, move) => game.grid[neighbor(game, move.to, move.heading)] === 0,
    },
  },
  setup: (game) => void addItem(game, { cell: randomFreeCell(game), name: 'rock', points: 0, growth: 0 }),
  onEnter(game, { to, heading }) {
    const item = itemAt(game, to);
    if (item?.name === 'rock') moveItem(game, item, neighbor(game, to, heading));
  },
};

const rightOnly: Mode = {
  name: 'rightOnly',
  refuses: (_game, { came, heading }) => (heading === (came + 3) % 4 ? 'left turn' : undefined),
};

/** It declares no thing, tells its item by a tone, and counts on there being a food. */
const thorns: Mode = {
  name: 'thorns',
  update(game) {
    const food = game.items.find(isFood)!;
    if (food.points && !game.events.some(({ type }) => type === 'eat')) return;
    for (const item of game.items.filter((other) => !isFood(other))) removeItem(game, item);
    const cell = cellAwayFromHeads(game);
    if (cell >= 0) addItem(game, { cell, name: 'thorn', points: -5, growth: 0, tone: 'danger' });
  },
};

/** Nothing but a trial shows that one column is deadly on every fourth move. */
const lightning: Mode = {
  name: 'lightning',
  update(game) {
    const struck = game.snakes.filter((snake) => snake.lives && cellAt(snake, 0) % game.width === 12);
    if (game.tick % 4 === 0) strike(game, struck, 'lightning');
  },
};

describe('in a mode that it has never met, the autopilot', () => {
  it('plays as in the plain game if the hooks do nothing', () => {
    for (const seed of seeds(5)) {
      const rules = { width: 10, height: 10, seed };
      const game = play({ ...rules, modes: [idle] }, createAutopilot());
      expect([game.status, game.tick]).toEqual(['won', play(rules, createAutopilot()).tick]);
    }
  });

  it.each([
    [ice, 25],
    [rock, 40],
    [rightOnly, 15],
    [thorns, 40],
    [lightning, 40],
  ])('scores in $0.name', (mode, points) => {
    const scores = seeds(3).map(
      (seed) =>
        play({ modes: [mode], seed, winLength: 3 + points }, createAutopilot(), 10_000).snakes[0].score,
    );
    expect(scores.sort((a, b) => a - b)[1]).toBe(points);
  });

  it('goes by what a thing means, whatever its tone', () => {
    const things = { cherry: { meaning: 'wanted' }, fake: { meaning: 'harmful' } } as const;
    const game = createGame({ modes: [{ name: 'lies', things }], foodAt: [{ x: 17, y: 15 }] });
    const at = (x: number) => cellAt(game.snakes[0], 0) + x;
    addItem(game, { cell: at(2), name: 'fake', points: -9, growth: 0, tone: 'prize' });
    addItem(game, { cell: at(4), name: 'cherry', points: 5, growth: 0, tone: 'danger' });
    expect(playOn(game, createAutopilot(), 10).snakes[0].score).toBe(5);
  });

  it('enters a wanted thing on its heading', () => {
    const game = createGame({ foodAt: [{ x: 17, y: 15 }] });
    const cell = cellAt(game.snakes[0], 0) + 2;
    addItem(game, { cell, name: 'slot', points: 5, growth: 0, heading: 3 });
    const pilot = createAutopilot();
    while (!game.snakes[0].score && game.tick < 30) advance(game, pilot(game, 0));
    expect([game.snakes[0].score, game.snakes[0].heading]).toEqual([5, 3]);
  });

  it('goes round a harmful tile', () => {
    const lava: Mode = {
      name: 'lava',
      things: { lava: { meaning: 'harmful' } },
      setup(game) {
        for (const y of seeds(12)) setTile(game, { cell: indexOf(game, { x: 10, y: y + 2 }), name: 'lava' });
      },
      onEnter(game, { to, snake }) {
        if (tileAt(game, to, 'lava')) snake.score -= 100;
      },
    };
    expect(play({ modes: [lava], winLength: 23 }, createAutopilot(), 3000).snakes[0].score).toBe(20);
  });

  it('does not hide what a mode throws on a move that it only tries', () => {
    const faulty: Mode = {
      name: 'faulty',
      onEat() {
        throw new Error('a fault in onEat');
      },
    };
    expect(() => play({ modes: [faulty] }, createAutopilot(), 1)).toThrow('a fault in onEat');
  });

  it('stops circling when its food is walled in', () => {
    const game = createGame({ width: 8, height: 6, modes: [idle], foodAt: [{ x: 7, y: 5 }] });
    for (const cell of [39, 46]) setWall(game, cell, WALL);
    playOn(game, createAutopilot(), 2000);
    expect([game.status, game.tick > 500]).toEqual(['over', true]);
  });
});

describe.each(['medium', 'hard'] as const)('the %s opponent', (strength) => {
  it.each([ice, rock, rightOnly, lightning])('finds food in $name', (mode) => {
    const game = play({ modes: [mode], winLength: 11 }, createOpponent(strength), 2000);
    expect(game.status).toBe('won');
  });
});
