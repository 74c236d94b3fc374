import { advance, createGame, snapshot } from '@snakekit/core';
import { encodeReplay } from '@snakekit/core/replay';
import { describe, expect, it } from 'vitest';
import { createGhost } from '../../playback/ghost';
import { goalMode, tallyOf } from './goal';
import { checkStages, judgeReplay } from './jsonStages';
import { outcomeOf } from './outcome';
import { stageBots, stageRules } from './setup';

const row = (...columns) => columns.map((x) => ({ x, y: 1 }));
const lane = { width: 20, height: 9, speed: 2, start: { head: { x: 2, y: 1 } }, foodAt: row(4, 6, 8, 10) };
const stageOf = (goal, more?) => ({ id: 'lane', title: 'Lane', rules: lane, goal, ...more });

/** Goes straight on until the game ends. */
function play(stage) {
  const game = createGame(stageRules(stage));
  const bots = stageBots(stage);
  const turns = [];
  while (game.status === 'playing') {
    turns.push(bots.map((bot, seat) => bot?.(game, seat)));
    advance(game, turns.at(-1));
  }
  return { game, replay: encodeReplay(stageRules(stage), turns), ...outcomeOf(stage, game) };
}

const straight = () => undefined;
const rivalAt = (x, y) => ({ head: { x, y }, direction: 'right' });

describe('goals', () => {
  it.each([
    [{ type: 'eat', count: 3 }, true, 6],
    [{ type: 'eat', count: 9 }, false, 18],
    [{ type: 'score', points: 3, seconds: 3 }, true, 6],
    [{ type: 'score', points: 4, seconds: 3 }, false, 6],
    [{ type: 'survive', seconds: 5 }, true, 10],
    [{ type: 'survive', seconds: 9 }, false, 18],
    [{ type: 'solve', count: 2, moves: 4 }, true, 4],
    [{ type: 'solve', count: 2, moves: 3 }, false, 3],
  ])('%j: cleared is %s, on move %i', (goal, cleared, moves) => {
    expect(play(stageOf(goal))).toMatchObject({ cleared, moves, stars: cleared ? 3 : 0 });
  });

  it('ends a duel when the rival is out, or first at the points', () => {
    const duel = (goal, rival, foodAt) =>
      play(stageOf(goal, { opponents: [straight], rules: { ...lane, foodAt, start: [lane.start, rival] } }));
    expect(duel({ type: 'duel' }, rivalAt(17, 5), row(4))).toMatchObject({ cleared: true, moves: 3 });
    expect(duel({ type: 'duel', points: 1 }, rivalAt(2, 5), row(4))).toMatchObject({ cleared: true });
    const lost = duel({ type: 'duel', points: 1 }, rivalAt(2, 5), [{ x: 4, y: 5 }]);
    expect(lost).toMatchObject({ cleared: false, moves: 2 });
  });

  it('ends when the player is out, though two rivals are left', () => {
    const rules = { ...lane, start: [rivalAt(17, 1), rivalAt(2, 4), rivalAt(2, 7)] };
    const stage = stageOf({ type: 'duel' }, { rules, opponents: [straight, straight] });
    expect(play(stage)).toMatchObject({ cleared: false, moves: 3 });
  });

  it('does not take a lead at the bell for the points that were asked', () => {
    const rules = { ...lane, start: [lane.start, rivalAt(2, 5)] };
    const stage = stageOf({ type: 'score', points: 9, seconds: 3 }, { rules, opponents: [straight] });
    expect(play(stage)).toMatchObject({ cleared: false, score: 3 });
  });

  it('brings no spare food to a puzzle, and tells the progress', () => {
    const stage = stageOf({ type: 'solve', count: 2, moves: 9 }, { rules: { ...lane, foodCount: 2 } });
    const game = createGame(stageRules(stage));
    advance(game);
    advance(game);
    expect(snapshot(game).food).toEqual(row(6));
    expect(tallyOf(stage.goal, game)).toEqual({ done: 1, of: 2 });
  });
});

it.each([
  [{ seconds: [2.9, 2] }, 1],
  [{ seconds: [3, 2] }, 2],
  [{ moves: [9, 6] }, 3],
  [{ score: [3, 4] }, 2],
  [{ lives: [2, 3] }, 1],
])('%j gives %i stars for three foods in three seconds', (stars, earned) => {
  expect(play(stageOf({ type: 'eat', count: 3 }, { stars })).stars).toBe(earned);
});

describe('the replay of a stage', () => {
  const stage = stageOf({ type: 'eat', count: 3 }, { stars: { moves: [6, 5] } });
  const { replay } = play(stage);

  it('is judged as it was played, and serves as a ghost that knows the goal', () => {
    expect(judgeReplay(stage, replay)).toMatchObject({ cleared: true, stars: 2, moves: 6, seconds: 3 });
    const race = createGhost(replay, { modes: [goalMode] }).start();
    expect(race.follow(99)).toMatchObject({ status: 'won', tick: 6 });
  });

  it('is refused under another goal or other rules', () => {
    expect(() => judgeReplay({ ...stage, goal: { type: 'eat', count: 2 } }, replay)).toThrow(/other rules/);
    expect(() => judgeReplay({ ...stage, rules: { ...lane, speed: 3 } }, replay)).toThrow(/rules.speed/);
  });
});

it.each([
  [{ rules: { width: -3 } }, /^Stage "bad": rules.width must be/],
  [{ goal: undefined }, /^Stage "bad": stage.goal must be an object/],
  [{ goal: { type: 'eats' } }, /stage.goal.type must be one of eat, score/],
  [{ goal: { type: 'score', points: 5 } }, /stage.goal.seconds must be a whole number/],
  [{ goal: { type: 'duel' } }, /stage.opponents must be one or more/],
  [{ opponents: ['tough'] }, /stage.opponents\[0\] must be a bot, or one of easy/],
  [{ stars: { seconds: [20, 30] } }, /stage.stars.seconds must be the mark for two stars, then/],
  [{ stars: [20, 30] }, /stage.stars must be an object/],
  [{ title: { fr: 'Un' } }, /stage.title must be a text/],
  [{ theme: 'neon' }, /^Stage "bad": theme must be an object/],
  [{ ghost: 'hello' }, /^Stage "bad": .*replay/],
  [{ goal: { type: 'survive', seconds: 9 }, rules: { timeLimit: 9 } }, /rules.timeLimit must be longer/],
  [{ titel: 'x' }, /stage.titel must be left out/],
  [{ id: 'lane' }, /^Stage "lane": stage.id must be different/],
  [{ id: undefined }, /^Stage number 2: stage.id must be/],
])('names the stage that has %j', (fault, message) => {
  const good = stageOf({ type: 'eat', count: 1 });
  expect(() => checkStages([good, { ...good, id: 'bad', ...fault }])).toThrow(message);
});
