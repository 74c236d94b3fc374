import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directionOf, hashText, headingAt } from '../board';
import { advance, createGame, type Rules, snapshot } from '..';
import { levels } from '../levels';
import * as modes from '../modes';
import { anyRules, startOrSkip } from '../testing/arbitraries';
import { audit } from '../testing/audit';
import { greedyTurns } from '../testing/play';
import { referenceGame } from '../testing/reference';

const RUNS = Number(process.env.RUNS ?? 400);

test('whole games agree with a naive engine, move by move', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyRules, fc.integer(), (rules, random) => {
      const game = startOrSkip(rules);
      const entries = game.snakes.map((snake) => directionOf(headingAt(snake, 0)));
      const reference = referenceGame(rules, snapshot(game), entries);
      const source = { random };
      while (game.status === 'playing' && game.tick < 150) {
        const turns = greedyTurns(game, source);
        for (const event of advance(game, turns)) {
          if (event.type === 'crash') seen.add(event.cause);
          if (event.type === 'end') seen.add(event.reason);
        }
        const actual = snapshot(game);
        reference.move(turns, actual);
        const { status, tick, speed, food, snakes, winner } = actual;
        expect({ status, tick, speed, food, snakes, winner }).toEqual(reference.view());
        expect(audit(game)).toEqual([]);
      }
    }),
    { seed: 1, numRuns: RUNS },
  );
  expect([...seen].sort()).toEqual(['body', 'crash', 'edge', 'head', 'length', 'time', 'wall']);
});

// Saved replays depend on these. A hash that changes means that old replays now play out differently.
describe('a pinned game of version 1 keeps its course', () => {
  const { bonus, bricks, cheese, mirror, peaceful, poison, portals, runaway, statues, twin } = modes;
  const pinned = [bonus, bricks, cheese, mirror, peaceful, poison, portals, runaway, statues, twin];
  const games: Record<string, Rules> = {
    classic: {},
    wrapping: { edges: 'wrap', seed: 'text', lives: 3, foodCount: 4, speed: { base: 3 } },
    'random start': { width: 40, height: 25, seed: 7, start: { head: 'random' } },
    'four players': { players: 4, lives: 5, seed: 2, timeLimit: 60 },
    level: { ...levels.diamond, lives: 9, seed: 3 },
    ...Object.fromEntries(pinned.map((mode) => [mode.name, { modes: [mode], lives: 5, seed: 4 }])),
    'every mode': { modes: pinned, players: 2, seed: 5 },
  };

  test('in every JavaScript engine', () => {
    const hashes = Object.entries(games).map(([name, rules]) => {
      const game = createGame({ ...rules, version: 1 });
      const source = { random: 1 };
      let hash = 0;
      while (game.status === 'playing' && game.tick < 600) {
        const events = advance(game, greedyTurns(game, source, 200));
        hash = hashText(hash + JSON.stringify([events, snapshot(game)]));
      }
      return `${name}: ${game.status} after ${game.tick} moves, score ${game.snakes[0]!.score}, hash ${hash >>> 0}`;
    });
    expect(hashes).toMatchInlineSnapshot(`
      [
        "classic: over after 369 moves, score 22, hash 846095776",
        "wrapping: playing after 600 moves, score 50, hash 1915308693",
        "random start: over after 241 moves, score 9, hash 3464255854",
        "four players: won after 420 moves, score 15, hash 3748475556",
        "level: playing after 600 moves, score 22, hash 3395208352",
        "bonus: playing after 600 moves, score 39, hash 3381619666",
        "bricks: playing after 600 moves, score 29, hash 1831404405",
        "cheese: playing after 600 moves, score 33, hash 4083003808",
        "mirror: playing after 600 moves, score 29, hash 438026517",
        "peaceful: playing after 600 moves, score 24, hash 2649973817",
        "poison: playing after 600 moves, score 37, hash 2046420868",
        "portals: playing after 600 moves, score 47, hash 1304333488",
        "runaway: playing after 600 moves, score 37, hash 1486556093",
        "statues: over after 531 moves, score 26, hash 1074012231",
        "twin: playing after 600 moves, score 37, hash 1960519109",
        "every mode: playing after 600 moves, score 38, hash 1413065995",
      ]
    `);
  });
});
