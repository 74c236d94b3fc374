import { describe, expect, it } from 'vitest';
import { cloneGame, DIRECTIONS, isWayClear } from '../board';
import { advance, type Bot, createGame, type Game, step } from '../index';
import { createAutopilot, createOpponent } from './index';
import { play, playOn, seeds } from './testing/play';

const RULES = { width: 8, height: 7 };

/** Gives each game a move in turn, on a fresh copy every time. */
function stepAll(games: Game[], pilot: Bot) {
  for (let move = 0; move < 5000 && games.some((game) => game.status === 'playing'); move++) {
    games = games.map((game) => step(game, pilot(game, 0)));
  }
  return games;
}

describe('one autopilot', () => {
  it('plays a second game as a new one would', () => {
    const pilot = createAutopilot();
    play({ ...RULES, seed: 1 }, pilot, 57);
    expect(play(RULES, pilot).tick).toBe(play(RULES, createAutopilot()).tick);
  });

  it('gives the same answer when asked twice, and plays no differently for it', () => {
    const pilot = createAutopilot();
    const twice: Bot = (game, seat) => {
      const first = pilot(game, seat);
      expect([pilot(game, seat), pilot(cloneGame(game), seat)]).toEqual([first, first]);
      return first;
    };
    expect(play(RULES, twice).tick).toBe(play(RULES, createAutopilot()).tick);
  });

  it('plays games that take turns, as copies, just as it plays each alone', () => {
    const rules = [RULES, { ...RULES, seed: 1 }, { width: 6, height: 9, edges: 'wrap' as const }];
    const together = stepAll(rules.map(createGame), createAutopilot());
    expect(together.map((game) => [game.status, game.tick])).toEqual(
      rules.map((one) => ['won', play(one, createAutopilot()).tick]),
    );
  });

  it('wins more games at once than it keeps itineraries for', () => {
    const games = seeds(12).map((seed) => createGame({ width: 6, height: 6, seed }));
    expect(stepAll(games, createAutopilot()).map((game) => game.status)).toEqual(Array(12).fill('won'));
  });

  it('wins again from an earlier position', () => {
    const pilot = createAutopilot();
    const game = play(RULES, pilot, 100);
    const saved = cloneGame(game);
    playOn(game, pilot, 103);
    expect(playOn(saved, pilot).status).toBe('won');
  });

  it('does not follow an itinerary for a snake whose head alone is in the same place', () => {
    const foodAt = [{ x: 7, y: 3 }];
    const head = { x: 3, y: 3 };
    const pilot = createAutopilot();
    expect(pilot(createGame({ ...RULES, foodAt, start: { head } }), 0)).toBe('right');
    const body = [head, { x: 3, y: 2 }, { x: 4, y: 2 }, { x: 4, y: 3 }, { x: 4, y: 4 }, { x: 4, y: 5 }];
    expect(playOn(createGame({ ...RULES, foodAt, start: { body } }), pilot).status).toBe('won');
  });

  it.each(['overruled', 'not asked'])('wins after being %s now and then', (how) => {
    for (const seed of seeds(15)) {
      const pilot = createAutopilot();
      const game = createGame({ width: 10, height: 10, seed });
      while (game.status === 'playing' && game.tick < 80) {
        const snake = game.snakes[0];
        const meddles = game.tick % 11 < 2 && isWayClear(game, snake, snake.heading);
        const answer = meddles && how === 'not asked' ? undefined : pilot(game, 0);
        advance(game, meddles ? DIRECTIONS[snake.heading] : answer);
      }
      expect(playOn(game, pilot).status).toBe('won');
    }
  });

  it('takes over from a careless player, and wins', () => {
    const games = seeds(20)
      .map((seed) => play({ width: 10, height: 10, seed }, createOpponent('medium', seed), 250))
      .filter((game) => game.status === 'playing');
    expect(games.length).toBeGreaterThan(15);
    for (const game of games) expect(playOn(game, createAutopilot()).status).toBe('won');
  });

  it('plays two seats as two autopilots would', () => {
    const pilot = createAutopilot();
    const rules = { width: 10, height: 10, players: 2 };
    const [shared, apart] = [
      play(rules, [pilot, pilot]),
      play(rules, [createAutopilot(), createAutopilot()]),
    ];
    expect(shared.tick).toBeGreaterThan(30);
    expect([shared.tick, shared.winner]).toEqual([apart.tick, apart.winner]);
  });
});
