import type { Line } from './line';
import { levelSymbols } from './symbols';

const anyBut = (symbols: object): RegExp => new RegExp(`[^${Object.values(symbols).join('')} \\t]`, 'u');

/** Anything but a level's symbols and white space. */
export const FOREIGN = /* @__PURE__ */ anyBut(levelSymbols);

const FENCE = /^\s*(```|~~~)/;
const UNDERLINE = /^[-=_]+$/;
/** Titles such as `3`, `#3` or `v1.2`, which hold only a level's symbols. */
const NUMBERING = /^(#{1,6} ?|v)?\d+(\.\d*)?$/;

/** So many walls and dots within one word are no punctuation. */
const MARKS_OF_A_ROW = 4;

const isBlank = (line: Line | undefined): boolean => !line?.text.trim();
const marksIn = (text: string): number => text.replace(/[^#.]/g, '').length;
const lettersOf = (text: string): string[] => text.match(/(?!v)\p{L}/gu) ?? [];

/** Whether a line could be a row with a slip or a remark in it. Taking that for a title would lose the row. */
function resemblesRow(text: string, width: number): boolean {
  const fits = (part: string): boolean => Math.abs(part.length - width) < 2;
  if (new Set(lettersOf(text)).size < 2) return fits(text) || /[#.].*[#.]/.test(text);
  if (fits(text) && /^[#.].*[#.]$/.test(text)) return true;
  const words = text.split(' ');
  // A slip may also have made the row longer or shorter than the others.
  if (words.some((word) => FOREIGN.test(word) && marksIn(word) >= MARKS_OF_A_ROW)) return true;
  return [text, ...words].some((part) => fits(part) && marksIn(part) >= Math.max(2, lettersOf(part).length));
}

/** Drops a title above the board and a code fence round it. */
export function withoutTitle(all: readonly Line[]): Line[] {
  const lines = all.map((line) => (FENCE.test(line.text) ? { ...line, text: '' } : line));
  const last = lines.findLastIndex((line) => !isBlank(line));
  let width = 0;
  for (const { text } of lines) if (!FOREIGN.test(text)) width = Math.max(width, text.trim().length);

  let start = 0;
  for (let index = 0; index < last; index++) {
    const text = lines[index]!.text.trim();
    if (!text) continue;
    const standsApart = !lines[index + 1]!.text;
    const isTitle = FOREIGN.test(text)
      ? standsApart || (start > 0 && UNDERLINE.test(text)) || !resemblesRow(text, width)
      : standsApart && text.length < width && NUMBERING.test(text);
    if (!isTitle) break;
    start = index + 1;
  }
  return lines.slice(start);
}
