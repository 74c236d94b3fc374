// @vitest-environment node
import { advance, createGame } from '@snakekit/core';
import { isWalledUp, neighborsOf } from '@snakekit/core/board';
import * as modes from '@snakekit/core/modes';
import { decodeReplay, encodeReplay } from '@snakekit/core/replay';
import { describe, expect, it } from 'vitest';
import { checkStages, judgeReplay } from '../model/jsonStages';
import { isTurnBased, stageRules } from '../model/setup';
import { journey } from '.';
import { attempt, pressing } from './proof/attempt';
import { ATTEMPTS, attemptsAs, failuresIn, MOST_DROP } from './proof/measure';
import replays from './proof/replays.json';
import { greedyMoves, solve } from './proof/solve';
import { casual } from './proof/standIn';

const named = (stages) => stages.map((stage) => [stage.id, stage]);
const puzzles = journey.filter(({ goal }) => goal.type === 'solve');
const worlds = [...new Set(journey.map(({ world }) => world))];
const stagesIn = (world) => journey.filter((stage) => stage.world === world);

describe('the journey', () => {
  it('is a sound campaign of five worlds, each with its own theme, a puzzle and a duel at the end', () => {
    checkStages(journey);
    expect(journey).toHaveLength(35);
    expect(new Set(worlds.map(({ theme }) => theme)).size).toBe(5);
    for (const stages of worlds.map(stagesIn)) {
      expect(stages.some((stage) => puzzles.includes(stage))).toBe(true);
      expect(stages.at(-1).goal.type).toBe('duel');
    }
  });

  it('meets every kind of goal and all 22 modes', () => {
    const met = new Set(journey.flatMap(({ rules }) => rules.modes ?? []).map(({ name }) => name));
    expect(Object.keys(modes)).toEqual(expect.arrayContaining([...met]));
    expect(met.size).toBe(22);
    expect(new Set(journey.map(({ goal }) => goal.type)).size).toBe(5);
  });

  it('says everything in three languages, in one line', () => {
    for (const text of journey.flatMap(({ title, intro, world }) => [title, intro, world.title])) {
      expect(text.en).toMatch(/^[ -~’]{1,70}$/);
      for (const lang of ['zh-Hans', 'zh-Hant']) expect(text[lang]).toMatch(/^[^ -~]{1,26}$/);
    }
  });

  it.each(named(journey))('%s fits a phone, and has no dead end unless it is a puzzle', (_, stage) => {
    const game = createGame(stageRules(stage));
    expect(game.width).toBeLessThanOrEqual(18);
    expect(game.height).toBeLessThanOrEqual(16);
    const isFloor = (cell) => !isWalledUp(game, cell);
    const deadEnds = [...game.grid.keys()].filter(
      (cell) => isFloor(cell) && neighborsOf(game, cell).filter(isFloor).length < 2,
    );
    if (!puzzles.includes(stage)) expect(deadEnds).toEqual([]);
  });

  // The card with the introduction hides the board until the start.
  it.each(named(journey.filter((stage) => !isTurnBased(stage))))(
    '%s leaves time to look round',
    (_, stage) => {
      const game = createGame(stageRules(stage));
      while (game.time < 1.5 && game.status === 'playing') advance(game);
      expect(game.snakes[0].lives).toBe(game.rules.lives);
    },
  );

  it('opens with a stage that cannot be lost, and takes a casual player under 30 seconds', () => {
    for (const { cleared, seconds } of attemptsAs(casual, journey[0], 20)) {
      expect(cleared).toBe(true);
      expect(seconds).toBeLessThan(30);
    }
  });
});

describe('proofs (after a change to a stage, a mode or a bot, run `pnpm journey --record`)', () => {
  it.each(named(journey))('%s has a three-star replay, against its own opponents', (id, stage) => {
    expect(judgeReplay(stage, replays[id])).toMatchObject({ cleared: true, stars: 3 });

    const rules = stageRules(stage);
    const { turns } = decodeReplay(replays[id], { modes: rules.modes });
    const live = attempt(stage, pressing(turns.map((turn) => [turn].flat()[0])));
    expect(encodeReplay(rules, live.turns, { turnBased: isTurnBased(stage) })).toBe(replays[id]);
  });

  it.each(named(puzzles))('the par of %s is the least there is, and the greedy way misses it', (_, stage) => {
    const [, par] = stage.stars.moves;
    expect(solve(stage)).toHaveLength(par);
    expect(greedyMoves(stage)).toBeGreaterThan(par);
  });
});

it(`has no stage that the casual player fails over ${MOST_DROP} points more often than the next`, () => {
  const difficulty = (stage, count) => failuresIn(attemptsAs(casual, stage, count));
  let suspects = journey.slice(1).map((next, index) => [journey[index], next]);
  // A few attempts are quick and noisy, so only the pairs that look wrong go on to the full measure.
  for (const count of [10, 30, ATTEMPTS]) {
    const measured = new Map([...new Set(suspects.flat())].map((stage) => [stage, difficulty(stage, count)]));
    suspects = suspects.filter(([stage, next]) => measured.get(stage) - measured.get(next) > MOST_DROP);
  }
  expect(suspects.map(([{ id }]) => id)).toEqual([]);
});
