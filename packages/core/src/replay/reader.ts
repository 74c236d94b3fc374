import { rejectDamaged } from './envelope';
import { createCounts, FULL_RANGE, numberContext, split } from './model';

/** Follows the recorder's arithmetic code, bit by bit. */
export interface Reader {
  readonly bytes: string;
  readonly counts: Int32Array;
  /** The number of bytes that have left the range. */
  used: number;
  low: number;
  high: number;
  /** The three bytes after those, which lie between `low` and `high`. */
  code: number;
}

/** Zeros follow the last byte. */
const byteAt = (bytes: string, index: number): number => (index < bytes.length ? bytes.charCodeAt(index) : 0);

export const createReader = (bytes: string): Reader => ({
  bytes,
  counts: createCounts(),
  used: 0,
  low: 0,
  high: FULL_RANGE,
  code: (byteAt(bytes, 0) << 16) | (byteAt(bytes, 1) << 8) | byteAt(bytes, 2),
});

function shift(reader: Reader): void {
  if (++reader.used === reader.bytes.length) rejectDamaged();
  reader.low = (reader.low << 8) & FULL_RANGE;
  reader.high = ((reader.high << 8) & FULL_RANGE) | 255;
  reader.code = ((reader.code << 8) & FULL_RANGE) | byteAt(reader.bytes, reader.used + 2);
}

export function readBit(reader: Reader, context: number): number {
  const middle = split(reader.counts, context, reader.low, reader.high);
  const bit = reader.code > middle ? 1 : 0;
  reader.counts[context + bit]!++;
  if (bit) reader.low = middle + 1;
  else reader.high = middle;
  while (reader.low >> 16 === reader.high >> 16) shift(reader);
  return bit;
}

export function readNumber(reader: Reader, model: number): number {
  let prefix = 1;
  while (readBit(reader, numberContext(model, prefix))) {
    prefix = 2 * prefix + readBit(reader, numberContext(model, prefix) + 2);
    if (prefix > 2 ** 32) rejectDamaged();
  }
  return prefix - 1;
}

/** The recorder ends with one byte that pins the code inside the last range. */
export function expectEnd({ bytes, used, code, low }: Reader): void {
  if (used + 1 !== bytes.length || code >> 16 !== (low >> 16) + 1) rejectDamaged();
}
