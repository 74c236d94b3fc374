import { expect, test } from 'vitest';
import { createGame } from '..';
import { hashText } from '../board';
import * as builtIn from '../modes';
import { dailyRules, encodeReplay, verifyReplay } from '.';
import { chaseFood, playByAutopilot, playThrough } from './testing/play';

const year = Array.from({ length: 365 }, (_, day) => dailyRules(new Date(Date.UTC(2027, 0, 1 + day))));
const namesOf = (rules) => rules.modes.map((mode) => mode.name).join(' ');

test('a day keeps its rules', () => {
  const describeDay = (day) => {
    const rules = dailyRules(day);
    return `${rules.width}×${rules.height} ${rules.edges}, ${rules.walls.length} walls, ${namesOf(rules)}: ${encodeReplay({ ...rules, version: 1 }, [])}`;
  };
  expect(['1969-12-31', '2027-01-01'].map(describeDay)).toMatchInlineSnapshot(`
    [
      "16×14 solid, 16 walls, poison: s1r0-qtnjl3-VThewcR77YueCwJ_x4PeTNHRgmdgwQhvU7ZdNoB4HW9cJMokGJ7v2DSi20y7frwg",
      "16×14 solid, 16 walls, mirror: s1r0-qtnjl3-VThewcR77YuiveX9gFQNPSULX002J0pFOnFpXEV26wJSL7sXc28uI18ova8k",
    ]
  `);
});

const hashOfDays = (first, days) =>
  hashText(
    JSON.stringify(
      Array.from({ length: days }, (_, day) => {
        const rules = dailyRules(new Date(Date.parse(first) + day * 86_400_000));
        return { ...rules, modes: namesOf(rules) };
      }),
    ),
  );

test('the 400 days up to 2027-01-31 are those of the first release', () => {
  expect(hashOfDays('2025-12-28', 400)).toBe(1733489533);
});

test('the 400 days after them keep their rules too', () => {
  expect(hashOfDays('2027-02-01', 400)).toMatchInlineSnapshot(`-2055331085`);
});

test('from February 2027, every mode but trails has its day within 22', () => {
  const names = year.slice(31, 53).flatMap((rules) => rules.modes.map((mode) => mode.name));
  expect(Object.keys(builtIn).filter((name) => !names.includes(name))).toEqual(['trails']);
});

test('a Date counts as its day in UTC', () => {
  expect(dailyRules(new Date('2027-05-01T00:00:00Z'))).toEqual(dailyRules('2027-05-01'));
  expect(dailyRules(new Date('2027-05-02T07:59:59+08:00'))).toEqual(dailyRules(' 2027-05-01\n'));
});

test('no day has the main mode of the day before, and most of a year are unlike any other', () => {
  year.slice(1).forEach((rules, day) => expect(rules.modes[0]).not.toBe(year[day].modes[0]));
  expect(new Set(year.map((rules) => encodeReplay({ ...rules, seed: 0 }, []))).size).toBeGreaterThan(330);
});

test('every day can be played and verified, has no sealed floor, and can end', () => {
  for (const rules of year) {
    expect(createGame(rules).room).toBe(rules.width * rules.height - rules.walls.length);
    if (namesOf(rules).includes('peaceful')) expect(rules.timeLimit).toBe(90);
    expect(verifyReplay(encodeReplay(rules, chaseFood(rules, 120).turns), rules).ok, rules.seed).toBe(true);
  }
});

test('the autopilot scores on every day of a round of either season', () => {
  for (const rules of year.slice(20, 53)) {
    expect(playByAutopilot(rules, 120).game.snakes[0].score, rules.seed).toBeGreaterThan(0);
  }
});

test('no wall stands in the first moves of any snake', () => {
  for (const rules of year) {
    // Eating a portal may bring a head out anywhere.
    const modes = rules.modes.filter((mode) => mode.name === 'mirror');
    expect(playThrough({ ...rules, modes }, Array(8)).status, rules.seed).toBe('playing');
  }
});

test.each([
  '2027-02-30',
  '2027-13-01',
  '01/02/2027',
  '2027-1-2',
  '2027-01-02T10:00',
  '',
  new Date(NaN),
  20270102,
  null,
  undefined,
])('the date %s is refused', (date) =>
  expect(() => dailyRules(date)).toThrow(
    'date must be a valid Date, or a day of the calendar written YYYY-MM-DD',
  ),
);
