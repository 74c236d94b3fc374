import { MAX_COUNT, MAX_PLAYERS } from '../rules/checkRules';
import { directionOf } from '../state/direction';
import type { Cell, HeadStart, Rules } from '../rules/rules';

/** In the order of `DIRECTIONS`. */
export const HEADS = '^>v<';
/** In the order of `rules.portals`. */
export const PORTAL_DIGITS = '1234567890';

/** Reports what is wrong with a cell, and does not return. */
type Complaint = (cell: Cell, problem: string) => never;

/** Turns a clean rectangle of symbols into rules, leaving out the fields that it has no use for. */
export function readLayout(rows: readonly string[], complain?: Complaint): Rules {
  const walls: Cell[] = [];
  const foodAt: Cell[] = [];
  const starts: HeadStart[] = [];
  const ends = Array.from(PORTAL_DIGITS, (): Cell[] => []);

  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const symbol = row[x]!;
      if (symbol === '.' || symbol === ' ') continue;
      const cell = { x, y };
      if (symbol === '#') walls.push(cell);
      else if (symbol === '*') {
        if (foodAt.push(cell) > MAX_COUNT) complain?.(cell, `a level holds at most ${MAX_COUNT} foods`);
      } else if (HEADS.includes(symbol)) {
        starts.push({ head: cell, direction: directionOf(HEADS.indexOf(symbol)), coiled: true });
        if (starts.length > MAX_PLAYERS) complain?.(cell, `a level holds at most ${MAX_PLAYERS} heads`);
      } else if (ends[PORTAL_DIGITS.indexOf(symbol)]!.push(cell) > 2) {
        complain?.(cell, `portal ${symbol} has a third end; give each pair a digit of its own`);
      }
    }
  });
  ends.forEach(([end, other], index) => {
    if (end && !other)
      complain?.(end, `portal ${PORTAL_DIGITS[index]} has only one end; write its digit twice`);
  });

  const rules: Rules = { width: rows[0]!.length, height: rows.length };
  const portals = ends.filter((pair) => pair.length) as [Cell, Cell][];
  if (starts.length) rules.start = starts.length > 1 ? starts : starts[0];
  if (foodAt.length) rules.foodAt = foodAt;
  if (foodAt.length > 1) rules.foodCount = foodAt.length;
  if (walls.length) rules.walls = walls;
  if (portals.length) rules.portals = portals;
  return rules;
}
