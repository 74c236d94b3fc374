// Prize codes come typed into Notepad, pasted into a spreadsheet, or exported by a shop. A heading must never be
// given away as a prize, so where a line may be either, the organiser is asked.
import { type Info, parse } from 'csv-parse/sync';
import { uniq } from 'es-toolkit';

interface Line {
  number: number;
  cells: string[];
}

const WORDS = 'code|coupon|voucher|gutschein(code)?|rabattcode|código|cupón|cupom';
const HEADING = new RegExp(
  `^(((prize|promo|discount|coupon|voucher|gift)[ _-]?)?(${WORDS})s?|.{0,4}(码|碼|コード|코드)):?$`,
  'iu',
);
const LONGEST_CODE = 200;

function complain({ number }: Line, problem: string): never {
  throw new Error(`line ${number} ${problem}`);
}

function linesOf(text: string): Line[] {
  const records = parse(text, {
    delimiter: [',', ';', '\t'],
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    info: true,
  }) as unknown as { record: string[]; info: Info }[];
  const tidy = (cell: string): string =>
    cell
      .replace(/\p{Cf}/gu, '')
      .trim()
      .replace(/^=?"(.*)"$/, '$1');
  return records
    .map(({ record, info }) => ({ number: info.lines, cells: record.map(tidy) }))
    .filter(({ cells }) => /[\p{L}\d]/u.test(cells.join()) && !/^(# |sep=)/.test(cells[0]!));
}

/** A list with no heading, whose lines each have to be one code. */
function bareCodes(lines: Line[]): string[] {
  return lines.map((line) => {
    const [code, other] = line.cells.filter(Boolean);
    if (other) complain(line, 'has several cells. Put one code on each line, or head their column "code".');
    return code!;
  });
}

/** Words among codes that are none: a title, a heading in another language, or a total. */
function checkForProse(lines: Line[], codes: string[], hasHeading: boolean): void {
  const hasSpace = (code: string): boolean => /\s/.test(code);
  const isWords = (code: string): boolean => /^\D*[\p{Ll}\p{Lo}]\D*$/u.test(code);
  const isOnlyWords = (index: number): boolean =>
    codes.length > 1 && codes.every((code, other) => isWords(code) === (other === index));

  const spaced = codes.every(hasSpace) ? -1 : codes.findIndex(hasSpace);
  const ends = hasHeading ? [codes.length - 1] : [0, codes.length - 1];
  const odd = spaced >= 0 ? spaced : ends.find(isOnlyWords);
  if (odd === undefined) return;
  const advice = odd === spaced ? 'Delete the line or its spaces.' : 'Delete it, or move it among them.';
  complain(lines[odd]!, `does not look like the other codes: "${codes[odd]}". ${advice}`);
}

function checkCode(line: Line, code: string): void {
  if (/[\p{Cc}\ufffd]/u.test(code)) complain(line, 'cannot be read. Save the file as UTF-8 text or CSV.');
  if (code.length > LONGEST_CODE) complain(line, `is longer than ${LONGEST_CODE} characters.`);
  if (/^\d([.,]\d+)?E\+\d+$/i.test(code)) {
    complain(line, `has "${code}", a long number that a spreadsheet has rounded. Format the column as text.`);
  }
}

/** Gives each code once, in the order of the file. */
export function parseCodes(text: string): string[] {
  const all = linesOf(text);
  const isHeading = (cell: string): boolean => HEADING.test(cell);
  // A title such as "Prize codes" reads like a heading, so the last one above the codes decides.
  let top = all.findIndex(({ cells }) => cells.some(isHeading));
  while (top >= 0 && all[top + 1]?.cells.some(isHeading)) top++;
  const headings = all[top]?.cells ?? [];
  if (headings.filter(isHeading).length > 1) {
    complain(all[top]!, 'heads several columns as codes. Keep only the one to give away.');
  }

  const column = headings.findIndex(isHeading);
  const isList = headings.filter(Boolean).length <= 1;
  // Two files that were joined have the heading twice.
  const below = all.slice(top + 1).filter(({ cells }) => !isHeading(cells[column] ?? ''));
  const lines = isList ? below : below.filter(({ cells }) => cells[column]);
  const codes = isList ? bareCodes(lines) : lines.map(({ cells }) => cells[column]!);

  for (const [index, code] of codes.entries()) checkCode(lines[index]!, code);
  checkForProse(lines, codes, top >= 0);
  if (!codes.length) throw new Error('there are no codes in it.');
  return uniq(codes);
}
