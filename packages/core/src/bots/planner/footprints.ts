/**
 * For each route in the beam, the set of places that it has touched, as bits. A route hands its set on to
 * its first child, so a set is copied only where a route forks.
 */
export class Footprints {
  readonly #words: number;
  readonly #bits: Int32Array;
  readonly #unused: Int32Array;
  #unusedCount = 0;

  constructor(places: number, sets: number) {
    this.#words = (places + 31) >> 5;
    this.#bits = new Int32Array(sets * this.#words);
    this.#unused = new Int32Array(sets);
  }

  /** Drops every set, and gives an empty one. */
  reset(): number {
    this.#unusedCount = 0;
    for (let set = this.#words; set < this.#bits.length; set += this.#words) this.release(set);
    this.#bits.fill(0, 0, this.#words);
    return 0;
  }

  has(set: number, place: number): number {
    return (this.#bits[set + (place >> 5)]! >> place) & 1;
  }

  add(set: number, place: number): void {
    this.#bits[set + (place >> 5)]! |= 1 << place;
  }

  copy(set: number): number {
    const copy = this.#unused[--this.#unusedCount]!;
    const bits = this.#bits;
    for (let word = this.#words; word--;) bits[copy + word] = bits[set + word]!;
    return copy;
  }

  release(set: number): void {
    this.#unused[this.#unusedCount++] = set;
  }
}
