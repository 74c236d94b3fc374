import { MAX_COUNT, MAX_PLAYERS } from '../rules/limits';
import { directionOf } from '../state/direction';
import type { Cell, HeadStart, Rules } from '../rules/rules';
import type { Problem, Values } from './problems';
import { levelSymbols } from './symbols';

/** Reports what is wrong with a cell, and does not return. */
type Complaint = (cell: Cell, problem: Problem, values: Values) => never;

/** Turns a clean rectangle of symbols into rules, leaving out the fields that it has no use for. */
export function readLayout(rows: readonly string[], complain?: Complaint): Rules {
  const { floor, wall, food, heads, portals: digits } = levelSymbols;
  const walls: Cell[] = [];
  const foodAt: Cell[] = [];
  const starts: HeadStart[] = [];
  const ends = Array.from(digits, (): Cell[] => []);

  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const symbol = row[x]!;
      if (symbol === floor || symbol === ' ') continue;
      const cell = { x, y };
      if (symbol === wall) walls.push(cell);
      else if (symbol === food) {
        foodAt.push(cell);
        if (foodAt.length > MAX_COUNT) complain?.(cell, 'level-foods', { limit: MAX_COUNT });
      } else if (heads.includes(symbol)) {
        starts.push({ head: cell, direction: directionOf(heads.indexOf(symbol)), coiled: true });
        if (starts.length > MAX_PLAYERS) complain?.(cell, 'level-heads', { limit: MAX_PLAYERS });
      } else {
        const pair = ends[digits.indexOf(symbol)]!;
        pair.push(cell);
        if (pair.length > 2) complain?.(cell, 'level-third-portal', { symbol });
      }
    }
  });
  ends.forEach(([end, other], index) => {
    if (end && !other) complain?.(end, 'level-lone-portal', { symbol: digits[index]! });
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
