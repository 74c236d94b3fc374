import { describe, expect, test } from 'vitest';
import { BODY } from '../board';
import { createGame, type Game, type Mode } from '../index';
import { play } from '../testing/play';
import * as modes from './index';

type Sign = (game: Game) => unknown;

const hears =
  (name: string): Sign =>
  ({ events }) =>
    events.some((event) => event.type === 'mode' && event.name === name);
const eats =
  (name: string): Sign =>
  ({ events }) =>
    events.some((event) => event.type === 'eat' && event.name === name);
const isCrossed: Sign = ({ grid }) => grid.some((content) => (content & BODY) > 1);
const hasWalls: Sign = ({ wallCount }) => wallCount > 1;

/** What a sample must come to, on some move, to show its rule. */
const SIGNS: Record<keyof typeof modes, Sign> = {
  arrows: hears('turnedByArrow'),
  bonus: ({ items }) => items.some(({ name }) => name === 'bonus'),
  bricks: hasWalls,
  bridges: hears('bridgeCrossed'),
  cheese: isCrossed,
  crates: hears('crateOpened'),
  dimensions: isCrossed,
  gates: hears('gatePassed'),
  hotdog: ({ tiles }) => tiles.size > 8,
  locks: hears('lockOpened'),
  magnet: hears('foodDrawn'),
  mines: hears('blast'),
  mirror: ({ events }) => events.some((event) => event.type === 'eat' && event.snake === 1),
  peaceful: ({ snakes }) => snakes[0].waiting,
  poison: eats('poison'),
  portals: eats('food'),
  powerUps: ({ effects }) => effects.length,
  runaway: eats('food'),
  shields: hears('guardsFell'),
  statues: hasWalls,
  trails: ({ snakes }) => snakes[0].size > 12,
  twin: ({ events }) => events.some(({ type }) => type === 'reshape'),
};

describe.each(Object.values<Mode>(modes))('$name', (mode) => {
  const { about, things = {}, events = {} } = mode;

  test('has a short sample that shows its rule, with no crash', () => {
    const { rules, moves } = about!.sample;
    const game = createGame({ ...rules, modes: [mode] });
    const signs = [...moves].filter((move) => (play(game, move), SIGNS[mode.name as 'twin'](game)));
    expect(signs.length).toBeGreaterThan(0);
    expect(game).toMatchObject({ status: 'playing', tick: moves.length });
    expect(moves.length).toBeLessThanOrEqual(20);
  });

  test('names all that matters to a player, in three languages', () => {
    const labels = Object.values(things).flatMap(({ label, meaning }) =>
      meaning === 'floor' ? (label ?? []) : [label],
    );
    const said = Object.values(events).flatMap(({ text }) => text ?? []);
    for (const text of [about!.title, about!.description, ...labels, ...said]) {
      expect(Object.keys(text!)).toEqual(['en', 'zh-Hans', 'zh-Hant']);
    }
  });
});

test('no two modes give one name to a thing or an event, as the first would answer for both', () => {
  for (const field of ['things', 'events'] as const) {
    const names = Object.values<Mode>(modes).flatMap((mode) => Object.keys(mode[field] ?? {}));
    expect(names).toEqual([...new Set(names)]);
  }
});
