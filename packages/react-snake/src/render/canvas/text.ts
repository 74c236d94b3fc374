/** A letter with its accents, the punctuation after it, and whatever is joined to it in an emoji. */
const CHARACTER = /.(\p{M}|\p{P}|\p{Emoji_Modifier}|\u200d.)*/gu;

/** The direction of a text's first letter. */
export const directionOf = (text: string): CanvasDirection =>
  /^\P{L}*[\u0590-\u08ff]/u.test(text) ? 'rtl' : 'ltr';

/** Breaks a text into lines in the context's font: between words, and within one that is wider than `room`. */
export function wrapText(context: CanvasRenderingContext2D, text: string, room: number): string[] {
  const fits = (line: string): boolean => context.measureText(line.trim()).width <= room;
  const lines = [''];
  for (const word of text.split(/\s+/)) {
    for (const piece of fits(word) ? [`${word} `] : `${word} `.match(CHARACTER)!) {
      if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
  }
  return lines.map((line) => line.trim());
}
