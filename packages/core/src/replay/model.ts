// The chances behind the arithmetic code. Each bit has a context, and each context learns from its own bits.
// A context is an even index into the counts: its zeros, then its ones.

/** The coder narrows a range of 24 bits, and sends the top byte once both ends agree on it. */
export const FULL_RANGE = 0xffffff;

export const createCounts = (): Int32Array => new Int32Array(4096);

/** The last value in the range that stands for a zero. IEEE 754 makes it the same in every engine. */
export function split(counts: Int32Array, context: number, low: number, high: number): number {
  const zeros = counts[context]! + 0.5;
  return low + ((((high - low) * zeros) / (zeros + counts[context + 1]! + 0.5)) | 0);
}

/** Says whether there is an input. Its low bit follows at +2, and its high bit at +4 or +6. */
export const inputContext = (history: number): number => history * 8;

/** Says whether a field of the rules has another value than the usual one. */
export const FIELD_CONTEXT = 1000;

/** Says whether a number goes on after the binary digits in `prefix`. The next digit follows at +2. */
export const numberContext = (model: number, prefix: number): number =>
  1024 + model * 256 + (prefix < 64 ? prefix * 4 : 0);

/** The model for the letters of all text. */
export const LETTERS = 0;
/** The model for the kind of a field. The next is for its number or length, and the two after for its items. */
export const FIELD_MODEL = 1;
