import { describe, expect, it } from 'vitest';
import { advance, type Bot, createGame, type Mode, type Rules } from '../index';
import { levels } from '../levels';
import * as modes from '../modes';
import { compatible } from '../testing/play';
import { createAutopilot, createOpponent } from './index';
import { play, seeds } from './testing/play';

const { bricks, dimensions, gates, mines, mirror, portals, statues, trails } = modes;
const BOARDS: Rules[] = [{}, ...Object.values(levels)];
const ALL: Mode[] = Object.values(modes);

const scoreIn = (rules: Rules, moves: number): number =>
  play({ seed: 100, winScore: 15, ...rules }, createAutopilot(), moves).snakes[0].score;

describe('in a pair of modes, the autopilot', () => {
  it.each<[string, Rules]>([
    ['mirror and portals', { modes: [mirror, portals] }],
    ['bricks and dimensions', { modes: [bricks, dimensions] }],
    ['bricks and statues', { modes: [bricks, statues] }],
    ['dimensions and gates in rooms', { ...levels.rooms, modes: [dimensions, gates] }],
    ['mines and statues in diamond', { ...levels.diamond, modes: [mines, statues] }],
  ])('does not circle past safe meals: %s', (_name, rules) => {
    expect(scoreIn(rules, 1000)).toBeGreaterThanOrEqual(15);
  });

  it('scores 15 with each mode beside the next, on one board after another', () => {
    const others = ALL.filter((mode) => mode !== trails && mode !== portals);
    const failures = others.flatMap((mode, index) => {
      const pair = [mode, others[(index + 1) % others.length]];
      const score = scoreIn({ ...BOARDS[index % BOARDS.length], modes: pair }, 3000);
      return score < 15 ? `${pair.map(({ name }) => name)}: ${score}` : [];
    });
    expect(failures).toEqual([]);
  });

  it('takes a deadly meal rather than circle for 1,000 moves, where no meal is safe', () => {
    expect(scoreIn({ ...levels.labyrinth, modes: [mirror, portals] }, 1000)).toBeGreaterThan(0);
  });
});

describe('thinking', () => {
  /** The most that one decision has called on the modes, to look ahead or to make a move of a trial. */
  function mostCalls(bot: Bot, rules: Rules, moves: number) {
    let calls = { looks: 0, moves: 0 };
    const most = { ...calls };
    const counter: Mode = {
      name: 'counter',
      refuses: () => void calls.looks++,
      update: () => void calls.moves++,
    };
    const game = createGame({ ...rules, modes: [...compatible(ALL), counter] });
    while (game.tick < moves) {
      const turns = seeds(game.rules.players).map((seat) => {
        calls = { looks: 0, moves: 0 };
        const turn = bot(game, seat);
        most.looks = Math.max(most.looks, calls.looks);
        most.moves = Math.max(most.moves, calls.moves);
        return turn;
      });
      advance(game, turns);
    }
    return most;
  }

  it.each([18, 64])('is bounded for four hard bots with 20 modes, on a board %i wide', (side) => {
    const most = mostCalls(createOpponent('hard'), { players: 4, width: side, height: side }, 40);
    expect(most.looks).toBeLessThan(2000);
    expect(most.moves).toBeLessThan(20);
  });
});
