import { MAX_SIDE } from '../rules/limits';
import { complain, type Line } from './line';
import { refuseLevel } from './problems';
import { FOREIGN } from './title';

/** A line of the board. Its cells start at `left` in the line's text. */
export interface Row {
  readonly line: Line;
  readonly left: number;
  readonly cells: string;
}

const indentOf = ({ text }: Line): number => text.length - text.trimStart().length;
const allEqual = <T>(values: readonly T[]): boolean => new Set(values).size < 2;

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]![0];
}

/** Rows that match once trimmed may be indented unevenly, as when the first follows an opening backtick. */
function isUnevenlyIndented(lines: readonly Line[]): boolean {
  if (allEqual(lines.map(({ text }) => text.length))) return false;
  if (!allEqual(lines.map(({ text }) => text.trim().length))) return false;
  return (
    lines.some(({ text }) => text.includes('.')) ||
    (lines.length > 2 && allEqual(lines.slice(1).map(indentOf)))
  );
}

/** Cuts off the indentation, and the spaces beyond the last column that has anything drawn in it. */
function cutRows(lines: readonly Line[]): Row[] {
  const drawn = lines.filter(({ text }) => text.trim());
  const uneven = isUnevenlyIndented(lines);
  const indent = Math.min(...drawn.map(indentOf));
  const leftOf = (line: Line): number => (uneven ? indentOf(line) : indent);
  const width = Math.max(...drawn.map((line) => line.text.trimEnd().length - leftOf(line)));
  return lines.map((line) => {
    const left = leftOf(line);
    return { line, left, cells: line.text.slice(left, left + width) };
  });
}

function checkSymbols({ line, left, cells }: Row, y: number): void {
  const foreign = FOREIGN.exec(cells);
  if (foreign)
    complain(line, left + foreign.index, y ? 'level-symbol' : 'level-title', { symbol: foreign[0] });
  const tab = cells.indexOf('\t');
  if (tab >= 0) complain(line, left + tab, 'level-tab');
}

function checkSize(rows: readonly Row[]): void {
  const width = commonest(rows.map(({ cells }) => cells.length).filter(Boolean));
  for (const { line, left, cells } of rows) {
    if (cells.length > MAX_SIDE) complain(line, left + MAX_SIDE, 'level-wide', { limit: MAX_SIDE });
    if (cells.length === width) continue;
    complain(line, left + Math.min(cells.length, width), 'level-ragged', { cells: cells.length, width });
  }
  const { line, left } = rows[0]!;
  if (width < 2 || rows.length < 2) {
    complain(line, left, 'level-small', { width, height: rows.length });
  }
}

/** Spaces round a board are margin only if its corners show where it ends. */
function checkCorners(rows: readonly Row[], outside: readonly (Line | undefined)[]): void {
  const width = rows[0]!.cells.length;
  const hasMargin =
    rows.some(({ line }) => line.text.length > width) || outside.some((line) => line?.text.length === width);
  if (!hasMargin) return;
  for (const { line, left, cells } of [rows[0]!, rows.at(-1)!]) {
    const corner = [0, width - 1].find((x) => cells[x] === ' ');
    if (corner === undefined) continue;
    complain(line, left + corner, 'level-margin');
  }
}

/** Finds the rectangle of the board among lines that hold nothing else. */
export function frame(lines: readonly Line[]): Row[] {
  const first = lines.findIndex(({ text }) => text.trim());
  const last = lines.findLastIndex(({ text }) => text.trim());
  if (first < 0) refuseLevel(1, 1, 'level-empty');
  if (last - first >= MAX_SIDE) complain(lines[first + MAX_SIDE]!, 0, 'level-tall', { limit: MAX_SIDE });
  const rows = cutRows(lines.slice(first, last + 1));
  rows.forEach(checkSymbols);
  checkSize(rows);
  checkCorners(rows, [lines[first - 1], lines[last + 1]]);
  return rows;
}
