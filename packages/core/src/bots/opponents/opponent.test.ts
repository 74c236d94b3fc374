import { describe, expect, it } from 'vitest';
import { createGame, snapshot } from '../../index';
import { parseLevel } from '../../levels';
import { cheese, mirror, peaceful, poison, portals, powerUps, trails, twin } from '../../modes';
import { createOpponent, type Strength } from '../index';
import { play, seeds } from '../testing/play';

const STRENGTHS = ['easy', 'medium', 'hard'] as const;
const SMALL = { width: 12, height: 10, players: 2 };

const answers = (strength: Strength, rules) =>
  seeds(40).map((seed) => createOpponent(strength, seed)(createGame(rules), 0));

describe('an opponent', () => {
  it.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ] as const)('at %s beats %s in at least 7 of 10 games, from either seat', (stronger, weaker) => {
    const wins = seeds(30).filter((seed) => {
      const bots = [createOpponent(stronger, seed), createOpponent(weaker, -seed)];
      return play({ ...SMALL, seed: seed >> 1 }, seed & 1 ? bots.reverse() : bots).winner === (seed & 1);
    });
    expect(wins.length).toBeGreaterThanOrEqual(21);
  });

  it.each([trails, powerUps])(
    'keeps its rank in $name',
    (mode) => {
      for (const pair of [STRENGTHS.slice(0, 2), STRENGTHS.slice(1)]) {
        const wins = seeds(16).filter((seed) => {
          const bots = pair.map((strength) => createOpponent(strength, seed));
          const rules = { ...SMALL, modes: [mode], seed: seed >> 1 };
          return play(rules, seed & 1 ? bots : bots.reverse()).winner === (seed & 1);
        });
        expect(wins.length, pair.join(' < ')).toBeGreaterThanOrEqual(11);
      }
    },
    30_000,
  );

  it('at hard, in a race to a score, leaves the food that a rival will get first', () => {
    const rules = {
      winScore: 10,
      foodCount: 2,
      foodAt: [
        { x: 10, y: 8 },
        { x: 5, y: 1 },
      ],
      start: [{ head: { x: 5, y: 8 } }, { head: { x: 12, y: 8 }, direction: 'left' }],
    };
    expect(new Set(answers('hard', rules))).toEqual(new Set(['up']));
  });

  it.each(STRENGTHS)('at %s brings a game against its equals to an end', (strength) => {
    const variants = [
      {},
      { players: 4 },
      { edges: 'wrap' },
      ...[mirror, portals, twin, poison, cheese].map((mode) => ({ modes: [mode] })),
    ];
    for (const variant of variants) {
      const bot = createOpponent(strength);
      const rules = { ...SMALL, width: 8, height: 8, ...variant };
      expect(play(rules, Array(rules.players).fill(bot), 10_000).status).not.toBe('playing');
    }
  });

  it.each(STRENGTHS)('at %s keeps eating where nothing kills', (strength) => {
    const bot = createOpponent(strength);
    const game = play({ ...SMALL, modes: [peaceful], winLength: 20 }, [bot, bot], 3000);
    expect(game.endReason).toBe('length');
  });

  it.each(STRENGTHS)('at %s plays the same game from the same seed', (strength) => {
    const gameOf = (seed: number) =>
      snapshot(play(SMALL, [createOpponent(strength, seed), createOpponent(strength, 'other')], 150));
    expect(gameOf(1)).toEqual(gameOf(1));
    expect(new Set(seeds(4).map((seed) => JSON.stringify(gameOf(seed)))).size).toBeGreaterThan(1);
  });

  it('can be lured into a dead end only at easy', () => {
    const rules = parseLevel(`
      ##........
      *.<.......
      ##......v.
      ..........
    `);
    expect(answers('easy', rules).filter((turn) => turn === 'left').length).toBeGreaterThan(25);
    for (const strength of ['medium', 'hard'] as const) {
      const bots = [createOpponent(strength), createOpponent(strength)];
      expect(play(rules, bots, 10).snakes[0].eaten).toBe(0);
    }
  });

  it('at hard gives way to a longer head, but not to a shorter one', () => {
    const meeting = (length: number) => ({
      foodAt: [{ x: 8, y: 8 }],
      start: [
        { head: { x: 7, y: 8 }, length: 4 },
        { head: { x: 9, y: 8 }, length },
      ],
    });
    expect(answers('hard', meeting(5))).not.toContain('right');
    expect(new Set(answers('hard', meeting(3)))).toEqual(new Set(['right']));
  });

  it('at hard does not follow the tail of a snake that is about to eat', () => {
    const rules = {
      foodAt: [{ x: 9, y: 0 }],
      start: [{ head: { x: 5, y: 0 } }, { head: { x: 8, y: 0 }, direction: 'right' }],
    };
    expect(new Set(answers('hard', rules))).toEqual(new Set(['down']));
  });

  it('names the strengths when given another', () => {
    expect(() => createOpponent('expert' as Strength)).toThrow(
      'strength must be one of easy, medium, hard, got "expert"',
    );
  });
});
