// Writes values as JavaScript.
import { type Expression, isSpread, Items, Named, SPREAD } from './expression';

export function quote(text: string): string {
  const inner = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (found) => (found === '\\"' ? '"' : found === "'" ? "\\'" : found))
    // Unseen characters get lost or changed in copying.
    .replace(/(?! )[\p{C}\p{Z}]/gu, (found) => `\\u{${found.codePointAt(0)!.toString(16)}}`);
  return `'${inner}'`;
}

export const indent = (lines: readonly string[]): string => lines.join('\n').replace(/^/gm, '  ');

export const fits = (line: string, room: number): boolean => line.length <= room && !line.includes('\n');

function labelOf(field: string, value: Expression): string {
  if (isSpread(field, value)) return SPREAD;
  // In any other form, this one name would set the object's prototype.
  if (field === '__proto__') return `[${quote(field)}]: `;
  return `${/^[a-z_]\w*$/i.test(field) ? field : quote(field)}: `;
}

/**
 * On one line if that takes no more than `room` characters, and otherwise with a line for each item. `taken` of
 * them are used by what stands before it on its first line.
 */
export function literalOf(expression: Expression, room = Infinity, taken = 0): string {
  if (expression instanceof Named) return expression.code;
  if (expression instanceof Items) return SPREAD + expression.of.code;
  if (typeof expression === 'string') return quote(expression);
  if (!expression || typeof expression !== 'object') return String(expression);

  const isList = Array.isArray(expression);
  const items = Object.entries(expression).map(([field, item]) => {
    const label = isList ? '' : labelOf(field, item);
    return label + literalOf(item, room - 2, label.length);
  });
  const line = isList ? `[${items.join(', ')}]` : items.length ? `{ ${items.join(', ')} }` : '{}';
  if (!items.length || fits(line, room - taken)) return line;
  const body = indent(items.map((item) => `${item},`));
  return isList ? `[\n${body}\n]` : `{\n${body}\n}`;
}
