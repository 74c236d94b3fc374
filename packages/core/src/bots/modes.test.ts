import { describe, expect, it } from 'vitest';
import { hashText, randomBelow } from '../board';
import { advance, createGame, type Rules } from '../index';
import * as modes from '../modes';
import { compatible } from '../testing/play';
import { createAutopilot } from './index';
import { fillOf, play, seeds } from './testing/play';

const ALL = Object.values(modes);
const namesOf = (mix) => mix.map(({ name }) => name).join(' + ');

function scoresForty(rules: Rules) {
  const game = createGame(rules);
  const pilot = createAutopilot();
  while (game.status === 'playing' && game.tick < 10_000 && game.snakes[0].score < 40) {
    advance(game, pilot(game, 0));
  }
  return game.snakes[0].score >= 40;
}

/** The games of these mixes that do not come to an end on a small board. */
const endless = (mixes, players: number) =>
  mixes.flatMap((mix, seed) => {
    const rules = { width: 7, height: 6, modes: mix, players, seed, winLength: 9 };
    return play(rules, Array(players).fill(createAutopilot()), 3000).status === 'playing' ? namesOf(mix) : [];
  });

describe('the autopilot', () => {
  it.each(ALL.filter((mode) => mode !== modes.trails))(
    'has a median of 40 points or more in $name',
    (mode) => {
      const scores = (seed: number) => scoresForty({ modes: [mode], seed });
      const [first, second] = [scores(0), scores(1)];
      // Of three games, the third counts only if the first two differ.
      expect(first === second ? first : scores(2)).toBe(true);
    },
  );

  it.each([
    ['bonus', 1],
    ['cheese', 1],
    ['peaceful', 1],
    ['runaway', 1],
    ['twin', 1],
    ['mirror', 0.9],
    ['poison', 0.9],
    ['portals', 0.7],
    ['bricks', 0.7],
    ['statues', 0.5],
  ] as const)('fills a small board with %s to at least %d', (name, least) => {
    // Among bricks, one food in the only way out can end a game early, so three games say little.
    const games = seeds(name === 'bricks' ? 8 : 3).map((seed) =>
      play({ width: 10, height: 8, modes: [modes[name]], seed }, createAutopilot(), 20_000),
    );
    expect(games.map((game) => game.status)).not.toContain('playing');
    expect(games.reduce((sum, game) => sum + fillOf(game), 0) / games.length).toBeGreaterThanOrEqual(least);
  });

  it('brings every pair of modes to an end', () => {
    const pairs = ALL.flatMap((mode, index) =>
      ALL.slice(index + 1).map((other) => compatible([mode, other])),
    );
    expect(endless(pairs, 1)).toEqual([]);
  }, 60_000);

  it.each([1, 2])('brings larger mixes to an end, with %i in the game', (players) => {
    const chance = { random: hashText(`mixes for ${players}`) };
    const mixes = seeds(20).map((index) =>
      compatible([...new Set(seeds(3 + (index % 4)).map(() => ALL[randomBelow(chance, ALL.length)]))]),
    );
    expect(endless(mixes, players)).toEqual([]);
  });
});
