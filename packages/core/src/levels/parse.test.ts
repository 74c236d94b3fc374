import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SnakeError } from '../index';
import { at, cells } from '../testing/play';
import { formatLevel, parseLevel } from './index';

const ROWS = ['#######', '#v.1.*#', '#..#..#', '#1...<#', '#######'];
const CLEAN = ROWS.join('\n');
const SPACED = CLEAN.replaceAll('.', ' ');

const eachLine = (text: string, change: (line: string, index: number) => string) =>
  text.split('\n').map(change).join('\n');
const fullWidth = (text: string) =>
  text
    .replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0))
    .replaceAll(' ', '\u3000');

const HABITS: Record<string, (text: string) => string> = {
  'an upper-case V': (text) => text.replaceAll('v', 'V'),
  'full-width characters': fullWidth,
  'input-method punctuation': (text) =>
    text.replaceAll('.', '。').replaceAll('<', '《').replaceAll('>', '》'),
  'arrows and middle dots': (text) =>
    text.replaceAll('v', '⬇\ufe0f').replaceAll('^', '↑').replaceAll('.', '·'),
  ellipses: (text) => text.replaceAll('...', '…'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'indentation by spaces': (text) => eachLine(text, (line) => `    ${line}`),
  'indentation by tabs': (text) => eachLine(text, (line) => `\t\t${line}`),
  'trailing white space': (text) => eachLine(text, (line, index) => line + ['  ', '', '\t'][index % 3]),
  'blank lines': (text) => `\n  \n${text}\n\n  `,
  'a code fence': (text) => `\`\`\`text\n${text}\n\`\`\``,
  'a title': (text) => `Level 2: the cave\n${text}`,
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'a byte order mark': (text) => `\ufeff${text}`,
};

test('a level becomes rules, with heads in reading order', () => {
  expect(parseLevel('#v.1\n1*<*')).toEqual({
    width: 4,
    height: 2,
    start: [
      { head: at(1, 0), direction: 'down', coiled: true },
      { head: at(2, 1), direction: 'left', coiled: true },
    ],
    walls: cells('0,0'),
    portals: [cells('3,0 0,1')],
    foodAt: cells('1,1 3,1'),
    foodCount: 2,
  });
});

test('spaces at the rim are floor when nothing could make them margin', () => {
  expect(parseLevel(' ## \n# > \n   #')).toEqual(parseLevel('.##.\n#.>.\n...#'));
});

describe.each([
  ['dots', CLEAN],
  ['spaces', SPACED],
])('with %s for floor, the rules stay the same under', (_, text) => {
  test.each(Object.entries(HABITS))('%s', (_, habit) => {
    expect(parseLevel(habit(text))).toEqual(parseLevel(CLEAN));
  });

  test.each([
    'Level 1',
    'v2 final',
    '# Maze #3',
    '### Level 1 ###',
    '第1关',
    'Maze\n====',
    'Cave\nby Ann, v1.2',
    '#3\n',
    '7\n',
  ])('the title %j', (title) => expect(parseLevel(`${title}\n${text}`)).toEqual(parseLevel(CLEAN)));

  test('a first row that follows the backtick, and old Mac line ends', () => {
    expect(parseLevel(text.replaceAll('\n', '\n    '))).toEqual(parseLevel(CLEAN));
    expect(parseLevel(text.replaceAll('\n', '\r'))).toEqual(parseLevel(CLEAN));
  });
});

test.each([
  ['', 'line 1, column 1: there is no board'],
  ['####\n#>#\n####', 'line 2, column 4: this row has 3 cells where others have 4'],
  ['####\n#>..#\n####', 'line 2, column 5: this row has 5 cells where others have 4'],
  ['####\n\n#>.#', 'line 2, column 1: this row has 0 cells'],
  ['####\n#>\n####', 'editors drop trailing spaces'],
  [
    'Title\n\n  ####\n  #>x#\n  ####',
    'line 4, column 5: expected # . ^ v < > *, a digit or a space, got "x"',
  ],
  ['##x##\n#>..#\n#####', 'line 1, column 3'],
  ['XXXXX\n#>..#\n#####', 'line 1, column 1'],
  ['##### top\n#>..#\n#####', 'line 1, column 7'],
  ['>....\n.....\nThe end', 'line 3, column 1'],
  ['>….🍎\n......', 'line 1, column 4: expected # . ^ v < > *, a digit or a space, got "🍎"'],
  ['#\t>#\n####', 'line 1, column 2: a tab'],
  ['>.1\n...', 'line 1, column 3: portal 1 has only one end'],
  ['>11\n.1.', 'line 2, column 2: portal 1 has a third end'],
  ['>>>\n<<.', 'line 2, column 2: a level holds at most 4 heads'],
  ['>..', 'at least 2 × 2 cells, got 3 × 1'],
  ['      \n  >   \n    * \n      ', 'line 2, column 5: the spaces round the board could be floor or margin'],
  ['.'.repeat(1001) + '\n..', 'line 1, column 1001: a row holds at most 1000 cells'],
  ['..\n'.repeat(1001), 'line 1001, column 1: a level holds at most 1000 rows'],
  ['*'.repeat(600) + '\n' + '*'.repeat(600), 'line 2, column 401: a level holds at most 1000 foods'],
  ['.'.repeat(3e6), 'level must be at most 2000000 characters long'],
  ['\n'.repeat(1e6), "line 10001, column 1: a level's text holds at most 10000 lines"],
  [undefined, 'level must be a string'],
])('bad level %# is refused', (text, message) => {
  expect(() => parseLevel(text!)).toThrow(SnakeError);
  expect(() => parseLevel(text!)).toThrow(message);
});

test.each(['####ab####', '####abcdefg####', '..ab..', '#abcdef#', '# abc  #', '##墙壁##'])(
  'a first row of %s is not dropped as a title, unless a blank line follows it',
  (row) => {
    const board = '#>.....#\n########';
    expect(() => parseLevel(`${row}\n${board}`)).toThrow(/line 1, .*put a blank line under it/);
    expect(parseLevel(`${row}\n\n${board}`)).toEqual(parseLevel(board));
  },
);

test.each([
  ['', 'level-empty', { line: 1, column: 1 }],
  ['####\n#>x#', 'level-symbol', { line: 2, column: 3, symbol: 'x' }],
  ['####\n#>#\n####', 'level-ragged', { line: 2, column: 4, cells: 3, width: 4 }],
  ['>.1\n...', 'level-lone-portal', { line: 1, column: 3, symbol: '1' }],
  ['>>>\n<<.', 'level-heads', { line: 2, column: 2, limit: 4 }],
])('the error of %j can be translated from its code and values', (text, code, values) => {
  expect(() => parseLevel(text)).toThrow(expect.objectContaining({ code, values }));
});

const anyLevel = fc
  .tuple(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 2, max: 8 }))
  .chain(([width, height]) =>
    fc
      .tuple(
        fc.array(fc.constantFrom(...'...##*'), { minLength: width * height, maxLength: width * height }),
        fc.subarray(['^', '>', 'v', '<']),
        fc.constantFrom('', '11', '112233'),
        fc.shuffledSubarray([...Array(width * height).keys()], { minLength: width * height }),
      )
      .map(([board, heads, digits, places]) => {
        const symbols = [...board];
        const marks = [...heads, ...(width * height > 9 ? digits : '')];
        marks.forEach((mark, index) => (symbols[places[index]] = mark));
        return symbols
          .join('')
          .match(new RegExp(`.{${width}}`, 'g'))!
          .join('\n');
      }),
  );

test('any level survives a round trip, and any mix of habits', () => {
  fc.assert(
    fc.property(anyLevel, fc.subarray(Object.values(HABITS)), (text, habits) => {
      expect(formatLevel(parseLevel(habits.reduce((typed, habit) => habit(typed), text)))).toBe(text);
    }),
    { seed: 9, numRuns: 2000 },
  );
});

test('one slip in a level is refused, never misread', () => {
  fc.assert(
    fc.property(
      anyLevel,
      fc.nat(),
      fc.constantFrom('', 'x', 'O', '@', ',', '-', '..'),
      (text, place, slip) => {
        const index = place % text.length;
        fc.pre(text[index] !== '\n');
        expect(() => parseLevel(text.slice(0, index) + slip + text.slice(index + 1))).toThrow(
          /^level line \d+, column \d+/,
        );
      },
    ),
    { seed: 10, numRuns: 3000 },
  );
});

test('any text gives a level that can be written again, or an error with its place', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'##..  \n\n\t\r>v*1a…。\u200b🍎`'), maxLength: 30 });
  fc.assert(
    fc.property(fc.oneof(noise, fc.string({ unit: 'binary' })), (text) => {
      let rules;
      try {
        rules = parseLevel(text);
      } catch (error) {
        expect((error as Error).message).toMatch(/^level line \d+, column \d+: /);
        return;
      }
      expect(parseLevel(formatLevel(rules))).toEqual(rules);
    }),
    { seed: 11, numRuns: 5000 },
  );
});
