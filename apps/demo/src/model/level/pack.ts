import { SnakeError } from '@snakekit/react-snake/core';
import { levelSymbols } from '@snakekit/react-snake/levels';
import { isSide, MAX_SIDE, MIN_SIDE, type Rows } from './rows';

const { floor, wall, food, heads, portals } = levelSymbols;
const SYMBOLS = floor + wall + food + heads + portals;
/** The letter that stands for each of those symbols in a link. */
const LETTERS = 'owfurdlABCDEFGHIJ';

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

function refuse(message: string): never {
  throw new SnakeError(message, { code: 'link-level' });
}

export function unpackLevel(packed: string): Rows {
  const [, across, down, runs = ''] = /^(\d+)x(\d+)-(.*)$/.exec(packed) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if (!isSide(width) || !isSide(height)) {
    refuse(`A level must begin with its size, ${MIN_SIDE} to ${MAX_SIDE} cells each way.`);
  }
  let cells = '';
  for (const [, count, letter] of runs.matchAll(/(\d{0,4})(.)/g)) {
    const symbol = SYMBOLS[LETTERS.indexOf(letter!)];
    if (!symbol) refuse(`A level cannot hold ${JSON.stringify(letter)}.`);
    cells += symbol.repeat(Number(count || 1));
    if (cells.length > width * height) break;
  }
  if (cells.length !== width * height) refuse(`The cells of the level do not make ${width} × ${height}.`);
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
}
