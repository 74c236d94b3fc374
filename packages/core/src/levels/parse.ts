import { refuse } from '../rules/error';
import type { Rules } from '../rules/rules';
import { frame } from './frame';
import { readLayout } from './layout';
import { complain, splitLines } from './line';
import { withoutTitle } from './title';

/** Twice the largest board, which leaves room for indentation and line ends. */
const MAX_CHARACTERS = 2e6;

/**
 * Reads a level: `#` is a wall, `.` or a space is floor, `^ v < >` is a head, `*` is a first food, and a digit
 * written twice is a pair of portals. Anything ambiguous throws a `SnakeError` with its line and column. The
 * text may have 2,000,000 characters and 10,000 lines. A byte order mark, trailing white space, no-break
 * spaces, `V` for `v` and `…` for three dots change nothing. In play, portals are lettered from A, in the
 * order 1 to 9 and 0.
 */
export function parseLevel(text: string): Rules {
  if (typeof text !== 'string') refuse('level', 'a string', text);
  if (text.length > MAX_CHARACTERS) refuse('level', `at most ${MAX_CHARACTERS} characters long`, text.length);
  const rows = frame(withoutTitle(splitLines(text)));
  return readLayout(
    rows.map(({ cells }) => cells),
    ({ x, y }, problem, values) => complain(rows[y]!.line, rows[y]!.left + x, problem, values),
  );
}
