import { describe, expect, it } from 'vitest';
import { cloneGame } from '../board';
import { advance, type Bot, createGame, type Game, type Rules } from '../index';
import { wormholes } from '../levels';
import { bonus, bricks, mirror, poison, portals, runaway, statues, twin } from '../modes';
import { createAutopilot, createOpponent } from './index';

const SMALL = { width: 10, height: 9, foodAt: [{ x: 0, y: 0 }] };

const GAMES: [string, Rules][] = [
  ['an open board', SMALL],
  ['a start off the lattice', { width: 6, height: 3 }],
  ['a level', wormholes],
  ['modes that move things', { ...SMALL, modes: [portals, runaway, twin] }],
  ['modes that add things', { ...SMALL, modes: [bonus, bricks, poison, statues] }],
  ['a mirror', { ...SMALL, modes: [mirror] }],
  ['three snakes', { ...SMALL, players: 3 }],
];

describe.each<[string, () => Bot]>([
  ['the autopilot', createAutopilot],
  ['the easy opponent', () => createOpponent('easy')],
  ['the medium opponent', () => createOpponent('medium')],
  ['the hard opponent', () => createOpponent('hard')],
])('%s', (_name, create) => {
  it.each(GAMES)('foresees no chance, and changes nothing, with %s', (_game, rules) => {
    const [open, blind] = [create(), create()];
    const game = createGame(rules);
    const other = createGame({ ...rules, seed: 'other', foodAt: [{ x: 1, y: 1 }] });
    const seats = [...Array(game.rules.players).keys()];
    while (game.status === 'playing' && game.tick < 80) {
      const before = cloneGame(game);
      // The same position, with another future.
      const seen: Game = { ...cloneGame(game), rules: other.rules, random: game.tick, placedFood: 0 };
      const turns = seats.map((seat) => open(game, seat));
      expect(seats.map((seat) => blind(seen, seat))).toEqual(turns);
      expect(JSON.stringify(game)).toBe(JSON.stringify(before));
      advance(game, turns);
    }
    expect(game.snakes.some((snake) => snake.eaten)).toBe(true);
  });
});
