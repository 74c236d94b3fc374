import { describe, expect, test } from 'vitest';
import { cellAt, hashText, neighbor, randomBelow, setWall, strike, WALL } from '../board';
import { advance, createGame, type Game, type Mode, type Rules, step, type Turn } from '../index';
import { levels } from '../levels';
import { decodeReplay, encodeReplay } from '../replay';
import { watchForAmbush } from '../testing/ambush';
import { audit, dump } from '../testing/audit';
import { compatible } from '../testing/play';
import { createSeeker } from '../testing/seeker';
import * as modes from './index';

/** Another `SEED` plays other games. */
const SEED = process.env.SEED ?? '';
const MIXES = 60;
const MEALS = 8;
const AUDIT_EVERY = 16;
const FOODS = [{ name: 'bean' }, { name: 'cake', points: 5, growth: 3, weight: 0.3 }];

const all: Mode[] = Object.values(modes);
const pairs = all.flatMap((first, index) => all.slice(index + 1).map((second) => [first, second]));
const isPlayable = (set: Mode[]) => compatible(set).length === set.length;
const named = (set: Mode[]): [string, Mode[]] => [set.map(({ name }) => name).join(' + '), set];

const chanceOf = (name: string) => {
  const source = { random: hashText(SEED + name) };
  return <Choice>(choices: readonly Choice[]) => choices[randomBelow(source, choices.length)]!;
};

function anyTable(name: string): Rules {
  const pick = chanceOf(name);
  return {
    ...pick([{}, { width: 12, height: 9 }, ...Object.values(levels)]),
    ...pick([{}, { edges: 'wrap' as const }]),
    ...pick([{}, { foods: FOODS }]),
    foodCount: pick([1, 1, 3]),
    players: pick([1, 2, 3, 4]),
  };
}

const mixes = Array.from({ length: MIXES }, (_, index) => {
  const pick = chanceOf(`mix ${index}`);
  return compatible([...new Set(Array.from({ length: pick([4, 6, 10, 40]) }, () => pick(all)))]);
});

/** A save is the replay of an unfinished game: it is played again, and goes on from there. */
function resume(rules: Rules, turns: Turn[], savedAt: number): Game {
  const saved = decodeReplay(encodeReplay(rules, turns.slice(0, savedAt)));
  const game = createGame(saved.rules);
  for (const turn of [...saved.turns, ...turns.slice(savedAt)]) advance(game, turn);
  return game;
}

/** Plays until the players have scored `MEALS` times, and lists what was unfair on the way. */
function playFairly(table: Rules, seed: string) {
  const rules = { ...table, seed, lives: 1000 };
  let game = createGame(rules);
  const seeker = createSeeker(hashText(seed));
  const ambushes = watchForAmbush(game);
  const faults: string[] = [];
  const turns: Turn[] = [];
  for (let meals = 0, lastMeal = 0; meals < MEALS && game.status === 'playing' && !faults.length;) {
    turns.push(seeker(game));
    game = step(game, turns.at(-1));
    faults.push(...ambushes(game), ...(game.tick % AUDIT_EVERY ? [] : audit(game)));
    if (game.events.some((event) => event.type === 'eat' && event.points > 0))
      [meals, lastMeal] = [meals + 1, game.tick];
    // A lock, a crate and a shield each give way by themselves after as many moves as the board has cells.
    if (game.tick - lastMeal > 4 * game.room) faults.push(`nothing is scored after move ${lastMeal}`);
  }
  return { rules, game, turns, faults };
}

/** `saved` is the share of the game that is played from its replay. */
function expectFair(table: Rules, seed: string, saved: number) {
  const { rules, game, turns, faults } = playFairly(table, SEED + seed);
  expect(faults.join('; ')).toBe('');
  expect(dump(resume(rules, turns, Math.floor(saved * turns.length)))).toBe(dump(game));
}

test('of the 231 pairs, at most ten are refused, each with its reason in three languages', () => {
  const refused = pairs.filter((pair) => !isPlayable(pair));
  expect(pairs).toHaveLength(231);
  expect(refused.map((pair) => named(pair)[0])).toEqual(['magnet + portals', 'peaceful + trails']);
  for (const [first, second] of refused) {
    const reason = first.conflicts?.[second.name] ?? second.conflicts![first.name];
    expect(Object.keys(reason)).toEqual(['en', 'zh-Hans', 'zh-Hant']);
    expect(() => createGame({ modes: [first, second] })).toThrow(Object.values(reason)[0]);
  }
});

describe('something can always be scored, no death comes without warning, and saves and replays are exact', () => {
  test.each(pairs.filter(isPlayable).map(named))('%s', (name, pair) => {
    expectFair({ width: 10, height: 8, modes: pair }, name, 0.5);
    expectFair({ ...anyTable(name), modes: pair }, name, 1);
  });

  test.each(mixes.map(named))('the mix %s', (name, mix) => {
    expectFair({ ...anyTable(name), modes: mix }, name, 0.75);
  });
});

describe('the checks catch an unfair mode', () => {
  const faultsOf = (mode: Mode) => playFairly({ width: 10, height: 8, modes: [mode] }, '').faults.join();

  test.each([1, 2])('a wall that comes %i moves ahead of a head', (moves) => {
    const update: Mode['update'] = (game) => {
      const [snake] = game.snakes;
      let cell = cellAt(snake, 0);
      for (let left = moves; left && cell >= 0; left--) cell = neighbor(game, cell, snake.heading);
      if (game.tick > 5 && game.grid[cell] === 0) setWall(game, cell, WALL);
    };
    expect(faultsOf({ name: 'sudden', update })).toMatch(`closes a way, ${moves} moves ahead`);
  });

  test('a strike out of the blue', () => {
    const update: Mode['update'] = (game) => void (game.tick === 9 && strike(game, game.snakes, 'lightning'));
    expect(faultsOf({ name: 'storm', update })).toMatch('lightning strikes an unmarked cell');
  });

  test('food that cannot be reached', () => {
    const refuses: Mode['refuses'] = (game, { to }) => (game.items[0].cell === to ? 'glass' : undefined);
    expect(faultsOf({ name: 'showcase', refuses, harmless: true })).toMatch('nothing is scored');
  });
});
