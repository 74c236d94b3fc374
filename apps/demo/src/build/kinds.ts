// The kinds of control, and how each reads its text. A reader throws on text that it cannot use.
import type { Expression, Fields } from './expression';

export interface Kind {
  input: 'select' | 'switch' | 'checkboxes' | 'number' | 'text' | 'lines' | 'color';
  options?: readonly string[];
  /** Shown while the control is empty. */
  example?: string;
  /** The largest number that it takes. */
  max?: number;
  read(text: string): Expression;
}

function fail(): never {
  throw new Error('unreadable');
}

export const select = (options: readonly string[], make = (name: string): Expression => name): Kind => ({
  input: 'select',
  options,
  read: (name) => (options.includes(name) ? make(name) : fail()),
});

export const NONE = 'none';

export const checkboxes = (options: readonly string[], make?: (name: string) => Expression): Kind => ({
  input: 'checkboxes',
  options,
  read: (names) => (names === NONE ? [] : names.split(',').map(select(options, make).read)),
});

export const toggle = (make = (): Expression => true): Kind => ({
  input: 'switch',
  read: (state) => (state === 'on' ? make() : state !== 'off' && fail()),
});

export const number = (make = (value: number): Expression => value): Kind => ({
  input: 'number',
  read: (digits) => (digits.trim() && Number.isFinite(Number(digits)) ? make(Number(digits)) : fail()),
});

export const upTo = (max: number): Kind => ({
  ...number((value) => (value >= 0 && value <= max ? value : fail())),
  max,
});

export const text = (example?: string, read = (typed: string): Expression => typed): Kind => ({
  input: 'text',
  example,
  read,
});

export const lines = (example?: string, read?: Kind['read']): Kind => ({
  ...text(example, read),
  input: 'lines',
});

export const color: Kind = { input: 'color', read: (hex) => (/^#[\da-f]{6}$/i.test(hex) ? hex : fail()) };

function inPairs<T>(items: readonly T[]): [T, T][] {
  if (items.length % 2) fail();
  return items.flatMap((item, index) => (index % 2 ? [] : [[item, items[index + 1]!] as [T, T]]));
}

/** Whole numbers in pairs, with any brackets and separators, full-width ones included. */
function readCells(typed: string): Fields[] {
  const numbers = typed
    .normalize('NFKC')
    .split(/[\s,;、()[\]]+/)
    .filter(Boolean);
  return inPairs(numbers.map((digits) => (/^\d{1,9}$/.test(digits) ? Number(digits) : fail()))).map(
    ([x, y]) => ({ x, y }),
  );
}

export const cells = (example: string): Kind => text(example, readCells);

export const cellPairs = (example: string): Kind => text(example, (typed) => inPairs(readCells(typed)));

export const head = text('center | random | 5,4', (typed) => {
  const word = typed.trim().toLowerCase();
  if (word === 'center' || word === 'random') return word;
  const [cell, more] = readCells(typed);
  return cell && !more ? cell : fail();
});

const words = (typed: string): string[] => typed.match(/\S+/g) ?? [];

export const keyNames = (example: string): Kind => text(example, words);

export const keySets = lines('w a s d\ni j k l', (typed) =>
  (typed.match(/\S.*/g) ?? fail()).map((line) => {
    const [up, left, down, right, more] = words(line);
    return right && !more ? { up: [up], left: [left], down: [down], right: [right] } : fail();
  }),
);
