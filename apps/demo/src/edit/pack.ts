/** A level as rows of the symbols of the level format. */
export type Rows = readonly string[];

export const MIN_SIDE = 2;
export const MAX_SIDE = 60;

const SYMBOLS = '.#*^>v<1234567890';
/** The letter of each symbol in a link. */
const LETTERS = 'owfurdlABCDEFGHIJ';

const isSide = (side: number): boolean => side >= MIN_SIDE && side <= MAX_SIDE;

/** Whether the editor can hold it. It need not be playable yet. */
export const isRows = (rows: unknown): rows is Rows =>
  Array.isArray(rows) &&
  isSide(rows.length) &&
  rows.every(
    (row) =>
      typeof row === 'string' &&
      isSide(row.length) &&
      row.length === rows[0].length &&
      [...row].every((symbol) => SYMBOLS.includes(symbol)),
  );

/** The size, then each run of cells as its length and a letter: `4x2-r3o4w`. */
export function packLevel(rows: Rows): string {
  const runs = rows
    .join('')
    .replace(
      /(.)\1*/g,
      (run, symbol) => `${run.length > 1 ? run.length : ''}${LETTERS[SYMBOLS.indexOf(symbol)]}`,
    );
  return `${rows[0]!.length}x${rows.length}-${runs}`;
}

export function unpackLevel(packed: string): Rows {
  const [, across, down, runs = ''] = /^(\d+)x(\d+)-(.*)$/.exec(packed) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if (!isSide(width) || !isSide(height)) {
    throw new Error(`A level must begin with its size, ${MIN_SIDE} to ${MAX_SIDE} cells each way.`);
  }
  let cells = '';
  for (const [, count, letter] of runs.matchAll(/(\d{0,4})(.)/g)) {
    const symbol = SYMBOLS[LETTERS.indexOf(letter!)];
    if (!symbol) throw new Error(`A level cannot hold ${JSON.stringify(letter)}.`);
    cells += symbol.repeat(Number(count || 1));
    if (cells.length > width * height) break;
  }
  if (cells.length !== width * height)
    throw new Error(`The cells of the level do not make ${width} × ${height}.`);
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
}
