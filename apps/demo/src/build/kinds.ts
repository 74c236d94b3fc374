// The kinds of control, and how each reads its text. A reader throws a `Problem` for text that it cannot use.
import type { Expression, Fields } from '../code/expression';
import { refuse } from './problem';

export interface Kind {
  input: 'select' | 'switch' | 'checkboxes' | 'number' | 'text' | 'lines' | 'color';
  options?: readonly string[];
  /** Shown while the control is empty. */
  example?: string;
  /** What an option does, in a language. */
  describe?(option: string, language: string): string;
  /** It takes numbers below zero. */
  signed?: boolean;
  read(text: string): Expression;
}

const unreadable = (example?: string): never => refuse((say) => say.unreadable(example));

export const select = (options: readonly string[], make = (name: string): Expression => name): Kind => ({
  input: 'select',
  options,
  read: (name) => (options.includes(name) ? make(name) : unreadable()),
});

export const NONE = 'none';

export const checkboxes = (options: readonly string[], make?: (name: string) => Expression): Kind => ({
  input: 'checkboxes',
  options,
  read: (names) => (names === NONE ? [] : names.split(',').map(select(options, make).read)),
});

export const toggle = (make = (): Expression => true): Kind => ({
  input: 'switch',
  read: (state) => (state === 'on' ? make() : state !== 'off' && unreadable()),
});

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** Full-width, Arabic and Persian digits as plain ones. Each of those sets begins on a multiple of 16. */
const plainDigits = (typed: string): string =>
  typed.normalize('NFKC').replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);

export function readNumber(typed: string): number {
  const digits = plainDigits(typed).trim();
  return DECIMAL.test(digits) && Number.isFinite(+digits) ? +digits : refuse((say) => say.notNumber);
}

/** A number whose range is the engine's to check. */
export const number: Kind = { input: 'number', read: readNumber };

export const between = (min: number, max: number, make = (value: number): Expression => value): Kind => ({
  input: 'number',
  read(typed) {
    const value = readNumber(typed);
    return value >= min && value <= max ? make(value) : refuse((say) => say.range(min, max));
  },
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

export const color: Kind = {
  input: 'color',
  read: (hex) => (/^#[\da-f]{6}$/i.test(hex) ? hex : unreadable()),
};

/** A colour as a brand's style guide gives it: three or six digits, with or without the sign. */
export const hexColor = text('#1a7f5a', (typed) => {
  const [, digits] = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.normalize('NFKC').trim().toLowerCase()) ?? [];
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` : unreadable('#1a7f5a');
});

function inPairs<T>(items: readonly T[], example: string): [T, T][] {
  if (items.length % 2) unreadable(example);
  return items.flatMap((item, index) => (index % 2 ? [] : [[item, items[index + 1]!] as [T, T]]));
}

/** Whole numbers in pairs, with any brackets and separators, full-width ones included. */
function readCells(typed: string, example: string): Fields[] {
  const numbers = plainDigits(typed)
    .split(/[\s,;、()[\]]+/)
    .filter(Boolean)
    .map((digits) => (/^\d{1,9}$/.test(digits) ? Number(digits) : unreadable(example)));
  return inPairs(numbers, example).map(([x, y]) => ({ x, y }));
}

export const cells = (example: string): Kind => text(example, (typed) => readCells(typed, example));

export const cellPairs = (example: string): Kind =>
  text(example, (typed) => inPairs(readCells(typed, example), example));

const HEADS = 'center | random | 5,4';

export const head = text(HEADS, (typed) => {
  const word = typed.trim().toLowerCase();
  if (word === 'center' || word === 'random') return word;
  const [cell, more] = readCells(typed, HEADS);
  return cell && !more ? cell : unreadable(HEADS);
});
