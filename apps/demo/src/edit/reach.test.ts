import { expect, test } from 'vitest';
import { propsOf } from '../model/stage/design';
import { judgeGoal } from './reach';

function verdictOn(board, goal, modes) {
  const search = judgeGoal(propsOf({ name: 'A', board, goal, modes }).stages[0]);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

const SMALL = ['>...', '....', '....', '...*'];
const puzzle = (count, moves) => ({ type: 'solve', count, moves });

test.each([
  [SMALL, { type: 'eat', count: 5 }, undefined],
  [SMALL, { type: 'eat', count: 999 }, { type: 'boardFills', foods: 13 }],
  [SMALL, { type: 'score', points: 12, seconds: 1 }, { type: 'tooFewMoves', moves: expect.any(Number) }],
  [SMALL, { type: 'survive', seconds: 999 }, undefined],
  [SMALL, puzzle(1, 6), { type: 'solvable', moves: 6 }],
  [SMALL, puzzle(1, 5), { type: 'unsolvable' }],
  [['>...#*', '....#.', '....#.', '......', '#####.', '*.....'], puzzle(2, 999), { type: 'unsolvable' }],
])('on %j, the goal %j', (board, goal, verdict) => expect(verdictOn(board, goal)).toEqual(verdict));

test("a puzzle is searched under the level's modes", () => {
  expect(verdictOn(SMALL, puzzle(1, 5), ['wrap'])).toEqual({ type: 'solvable', moves: 2 });
});
