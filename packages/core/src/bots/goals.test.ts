import { describe, expect, it } from 'vitest';
import { addItem, cellAwayFromHeads, loseLife, randomBelow, removeItem } from '../board';
import { type Bot, createGame, type Mode, type Rules } from '../index';
import { parseLevel } from '../levels';
import { createAutopilot, createOpponent } from './index';
import { play, playOn, seeds } from './testing/play';

const DEAD_END = `
  ###...
  *..<..
  ###...
`;

describe.each<[string, () => Bot]>([
  ['the autopilot', createAutopilot],
  ['the medium opponent', () => createOpponent('medium')],
  ['the hard opponent', () => createOpponent('hard')],
])('%s', (_name, create) => {
  it.each<Rules>([{ winScore: 1 }, { restock: false }])(
    'enters a dead end for the meal that wins by %o',
    (goal) => {
      const game = play({ ...parseLevel(DEAD_END), ...goal }, create(), 100);
      expect([game.status, game.tick]).toEqual(['won', 3]);
    },
  );

  it('takes a near bean for its last point, and not a dear cake', () => {
    const rules = {
      winScore: 1,
      foods: [{ name: 'bean' }, { name: 'cake', points: 5 }],
      foodCount: 2,
      start: { head: { x: 5, y: 8 } },
      foodAt: [
        { x: 5, y: 11, kind: 'bean' },
        { x: 11, y: 4, kind: 'cake' },
      ],
    };
    const game = play(rules, create(), 100);
    expect([game.endReason, game.snakes[0].score]).toEqual(['score', 1]);
  });
});

describe('with no restocking, the autopilot', () => {
  const FLAT = { width: 53, height: 7, restock: false };
  const foods = [1, 2, 3, 4].map((points) => ({ name: `level${points}`, points, growth: 0 }));

  function graph(percent: number): Rules {
    const chance = { random: percent };
    const foodAt = seeds(53 * 7)
      .filter(() => randomBelow(chance, 100) < percent)
      .map((day) => ({ x: day % 53, y: Math.floor(day / 53), kind: foods[randomBelow(chance, 4)].name }));
    return { ...FLAT, foods, foodAt };
  }

  it.each([3, 12])('clears contribution graphs with a snake of length %i', (length) => {
    for (const percent of [2, 10, 30, 60, 90, 100]) {
      const game = play({ ...graph(percent), start: { length } }, createAutopilot(), 1000);
      expect(game.endReason, `${percent}% full`).toBe('cleared');
    }
  });

  it('wastes few moves on a full graph, whatever each food is worth', () => {
    expect(play(graph(100), createAutopilot()).tick).toBeLessThan(1.25 * 53 * 7);
  });

  it('clears a graph on which it grows', () => {
    const foodAt = graph(60).foodAt!.map(({ x, y }) => ({ x, y }));
    expect(play({ ...FLAT, foodAt }, createAutopilot(), 5000).endReason).toBe('cleared');
  });

  it('does not give up on a board that has no food', () => {
    expect(play({ width: 8, height: 3, restock: false }, createAutopilot(), 1000).status).toBe('playing');
  });

  it('answers the quiz of a mode that brings the food', () => {
    const quiz: Mode = {
      name: 'quiz',
      onEat(game, snake, item) {
        if (item.label !== 'right') loseLife(game, snake);
        for (const other of [...game.items]) removeItem(game, other);
      },
      update(game) {
        if (game.items.length) return;
        for (const label of ['wrong', 'right', 'false', 'untrue']) {
          addItem(game, { cell: cellAwayFromHeads(game), name: 'food', label, points: 1, growth: 1 });
        }
      },
    };
    const game = play({ restock: false, modes: [quiz], winScore: 20 }, createAutopilot(), 1000);
    expect([game.endReason, game.snakes[0].lives]).toEqual(['score', 1]);
  });

  it("keeps eating a mode's own items, which count as no food", () => {
    const stars: Mode = {
      name: 'stars',
      update(game) {
        if (!game.items.length)
          addItem(game, { cell: cellAwayFromHeads(game), name: 'star', points: 1, growth: 0 });
      },
    };
    const game = createGame({ width: 8, height: 4, restock: false, modes: [stars] });
    expect(playOn(game, createAutopilot(), 1000).status).toBe('playing');
    expect(game.snakes[0].score).toBeGreaterThan(100);
  });
});
