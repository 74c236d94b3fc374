import { expect, test } from 'vitest';
import { newLevel } from '../model/level/level';
import { GOALS } from '../model/stage/terms';
import { levelFile, levelText, readLevelFile } from './levelFile';

const ROWS = ['#>..1', '#.*..', '1...#'];
const BOARD = ROWS.join('\n');
const level = { ...newLevel('The cave', ROWS), goal: GOALS.score, modes: ['powerUps', 'fog'], speed: 'fast' };
const FILE = `Name: The cave\nGoal: score 10 45\nModes: powerUps, fog\nSpeed: fast\n\n${BOARD}\n`;
const read = (text) => ({ ...readLevelFile(text, 'file'), id: level.id });

test('a file says all of a level, and the text box all that is played', () => {
  expect(levelFile(level)).toBe(FILE);
  expect(read(levelText(level))).toEqual({ ...level, name: 'file' });
});

test.each([
  ...Object.values(GOALS).map((goal) => ({ goal })),
  { width: 3, height: 2 },
  ...['####', '>..', 'Goal: eat 3', '蛇：1', '```'].map((name) => ({ name })),
])('a level with %j comes back whole', (change) => {
  expect(read(levelFile({ ...level, ...change }))).toEqual({ ...level, ...change });
});

test.each([
  ['Windows line ends and a byte order mark', `\ufeff${FILE.replaceAll('\n', '\r\n')}`],
  ['capitals', FILE.replace(/^[GMS].*/gm, (line) => line.toUpperCase())],
  ['full-width marks', FILE.replaceAll(': ', '：').replace(', ', '，')],
  ['a title on top', `My best level so far\n\n${FILE}`],
  ['indentation and a code fence', `\`\`\`\n${FILE.replace(/^/gm, '  ')}\`\`\``],
  ['no blank line', FILE.replace('\n\n', '\n')],
  ['settings below the board', FILE.split('\n\n').reverse().join('')],
])('it reads the same with %s', (_, text) => expect(read(text)).toEqual(level));

test.each([
  [`${BOARD}\n`, 'file'],
  [`Level 2: the cave\n${BOARD}`, 'Level 2: the cave'],
  [`Cave: part two\n\n${BOARD}`, 'Cave: part two'],
])('the bare board %j of an earlier release opens', (text, name) => {
  expect(read(text)).toEqual(newLevel(name, ROWS, level.id));
});

test.each([
  ['Goal: score 10 45', 'Goal: score 10', /needs points and seconds/],
  ['Goal: score', 'Goal: fly', /goal must be one of.*"fly"/],
  ['Goal:', 'Gaol:', /setting must be one of.*"Gaol"/],
  ['fog', 'frog', /modes must be one of.*"frog"/],
  ['fast', 'warp', /speed must be one of/],
  ['Speed: fast', 'Speed: fast\nspeed: slow', /given twice/],
  ['Speed: fast', 'Size: 99 x 2', /Write the size/],
  ['#.*..', '#.?..', /line 7, column 3/],
  [BOARD, `${'.'.repeat(61)}\n`.repeat(2), /up to 60 × 60/],
])('%j written as %j is refused', (right, wrong, reason) => {
  expect(() => read(FILE.replace(right, wrong))).toThrow(reason);
});
