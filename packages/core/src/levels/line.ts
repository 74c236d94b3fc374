import { type Problem, refuseLevel, type Values } from './problems';

/** One line of a level's text. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly source: string;
  /** The source with look-alikes replaced and invisible characters dropped. */
  readonly text: string;
}

/** What input methods and word processors write for a symbol, beyond what NFKC undoes. */
const LOOK_ALIKES = {
  '#': '♯⌗',
  '.': '。·・∙⋅‧',
  '*': '∗⁎✱✳★×',
  '^': '↑⬆▲∧ˆ⌃︿',
  v: 'V↓⬇▼∨ˇ⌄﹀',
  '<': '←⬅◀‹〈《⟨˂',
  '>': '→➡▶›〉》⟩˃',
};

const MAX_LINES = 10_000;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const UNUSUAL = /[^ -UW-~]/gu;

const lookAlike = (character: string): string | undefined =>
  Object.entries(LOOK_ALIKES).find(([, others]) => others.includes(character))?.[0];

/** An ellipsis gives three dots, which is what its writer typed. */
function clean(character: string): string {
  if (character < '~' && character !== 'V') return character;
  if (INVISIBLE.test(character)) return '';
  const plain = character.normalize('NFKC');
  // NFKC writes a spacing accent as a space and a mark, and that space is no floor.
  return lookAlike(character) ?? lookAlike(plain) ?? (/^ ./.test(plain) ? character : plain);
}

export function splitLines(text: string): Line[] {
  const cleaned = new Map<string, string>();
  const cleanOnce = (character: string): string => {
    if (!cleaned.has(character)) cleaned.set(character, clean(character));
    return cleaned.get(character)!;
  };
  const sources = text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/, MAX_LINES + 1);
  const lines = sources.map((source, index) => ({
    number: index + 1,
    source,
    text: source.replace(UNUSUAL, cleanOnce),
  }));
  if (lines[MAX_LINES]) complain(lines[MAX_LINES], 0, 'level-lines', { limit: MAX_LINES });
  return lines;
}

/** Throws for the place `offset` in the line's cleaned text, named by its column in the source. */
export function complain(line: Line, offset: number, problem: Problem, values?: Values): never {
  let column = 1;
  for (const character of line.source) {
    const { length } = clean(character);
    offset -= length;
    if (offset < 0) break;
    if (length) column++;
  }
  return refuseLevel(line.number, column, problem, values);
}
