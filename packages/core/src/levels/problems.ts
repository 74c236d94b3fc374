import { SnakeError } from '../rules/error';

/** The figures and symbols that a message quotes. */
export type Values = Readonly<Record<string, string | number>>;

const SYMBOLS = '# . ^ v < > *, a digit or a space';
const DRAW_FLOOR = 'write . for the floor at the rim';

/** Each key is the `code` of an error. Hosts translate by code and values, so neither may be renamed. */
const MESSAGES = {
  'level-empty': () => `there is no board; draw one with ${SYMBOLS}`,
  'level-symbol': ({ symbol }) => `expected ${SYMBOLS}, got ${JSON.stringify(symbol)}`,
  'level-title': ({ symbol }) =>
    `expected ${SYMBOLS}, got ${JSON.stringify(symbol)}; if this line is a title, put a blank line under it`,
  'level-tab': () => 'a tab could stand for any number of cells; write . for floor',
  'level-ragged': ({ cells, width }) =>
    `this row has ${cells} cells where others have ${width}; editors drop trailing spaces, so ${DRAW_FLOOR}`,
  'level-margin': () => 'the spaces round the board could be floor or margin; write . in its corners',
  'level-small': ({ width, height }) =>
    `a level needs at least 2 × 2 cells, got ${width} × ${height}; ${DRAW_FLOOR}`,
  'level-wide': ({ limit }) => `a row holds at most ${limit} cells`,
  'level-tall': ({ limit }) => `a level holds at most ${limit} rows`,
  'level-lines': ({ limit }) => `a level's text holds at most ${limit} lines`,
  'level-foods': ({ limit }) => `a level holds at most ${limit} foods`,
  'level-heads': ({ limit }) => `a level holds at most ${limit} heads`,
  'level-lone-portal': ({ symbol }) => `portal ${symbol} has only one end; write its digit twice`,
  'level-third-portal': ({ symbol }) => `portal ${symbol} has a third end; give each pair a digit of its own`,
} satisfies Record<string, (values: Values) => string>;

export type Problem = keyof typeof MESSAGES;

/** Both `line` and `column` count from 1. */
export function refuseLevel(line: number, column: number, code: Problem, values: Values = {}): never {
  const message = `level line ${line}, column ${column}: ${MESSAGES[code](values)}`;
  throw new SnakeError(message, { code, values: { line, column, ...values } });
}
