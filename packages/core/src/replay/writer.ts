import { createCounts, FULL_RANGE, numberContext, split } from './model';

/** Turns bits into an arithmetic code. A `Reader` turns it back. */
export interface Writer {
  /** The bytes that have left the range, one character each. */
  readonly bytes: string[];
  readonly counts: Int32Array;
  low: number;
  high: number;
}

export const createWriter = (): Writer => ({ bytes: [], counts: createCounts(), low: 0, high: FULL_RANGE });

export function writeBit(writer: Writer, context: number, bit: number): void {
  const middle = split(writer.counts, context, writer.low, writer.high);
  writer.counts[context + bit]!++;
  if (bit) writer.low = middle + 1;
  else writer.high = middle;
  while (writer.low >> 16 === writer.high >> 16) {
    writer.bytes.push(String.fromCharCode(writer.low >> 16));
    writer.low = (writer.low << 8) & FULL_RANGE;
    writer.high = ((writer.high << 8) & FULL_RANGE) | 255;
  }
}

/** Writes the binary digits of `value + 1` after the first, with a 1 before each and a 0 at the end. */
export function writeNumber(writer: Writer, model: number, value: number): void {
  let prefix = 1;
  for (const digit of (value + 1).toString(2).slice(1)) {
    writeBit(writer, numberContext(model, prefix), 1);
    writeBit(writer, numberContext(model, prefix) + 2, Number(digit));
    prefix = 2 * prefix + Number(digit);
  }
  writeBit(writer, numberContext(model, prefix), 0);
}

/** The code so far, and one byte that pins it inside the last range. */
export const bytesOf = ({ bytes, low }: Writer): string =>
  bytes.join('') + String.fromCharCode((low >> 16) + 1);
