import { describe, expect, it } from 'vitest';
import { cellAt } from '../board';
import { advance, type Bot, createGame } from '../index';
import { createAutopilot, createOpponent } from './index';
import { fillOf, play, seeds } from './testing/play';

describe.each<[string, () => Bot]>([
  ['the autopilot', createAutopilot],
  ['the easy opponent', () => createOpponent('easy')],
  ['the medium opponent', () => createOpponent('medium')],
  ['the hard opponent', () => createOpponent('hard')],
])('%s', (_name, create) => {
  it.each([0, 1, 3])('passes a near bean for a dear cake of growth %i', (growth) => {
    const game = createGame({
      foods: [{ name: 'bean' }, { name: 'cake', points: 5, growth }],
      foodCount: 2,
      start: { head: { x: 5, y: 8 } },
      foodAt: [
        { x: 5, y: 11 },
        { x: 11, y: 4 },
      ],
    });
    Object.assign(game.items[0], { kind: 'bean', points: 1, growth: 1 });
    Object.assign(game.items[1], { kind: 'cake', points: 5, growth });
    const cake = game.items[1].cell;
    const bot = create();
    while (!game.snakes[0].eaten && game.tick < 100) advance(game, bot(game, 0));
    expect(cellAt(game.snakes[0], 0)).toBe(cake);
  });
});

describe('among kinds of food, the autopilot', () => {
  const games = (growths: number[], foodCount: number) =>
    seeds(4).map((seed) => {
      const foods = growths.map((growth) => ({ name: `grows ${growth}`, growth, points: 1 + growth }));
      return play({ width: 10, height: 8, foods, foodCount, seed }, createAutopilot(), 20_000);
    });

  it.each([1, 3])('wins where some do not make it grow, with %i on the board', (foodCount) => {
    expect(games([0, 1], foodCount).map((game) => game.status)).toEqual(Array(4).fill('won'));
  });

  it('fills most of the board where some make it grow by several segments', () => {
    expect(Math.min(...games([0, 1, 4], 2).map(fillOf))).toBeGreaterThan(0.8);
  });
});
