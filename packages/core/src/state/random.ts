import { refuse } from '../rules/error';

/** Anything that carries a random sequence. A game does; a look or a bot makes its own. */
export interface RandomSource {
  random: number;
}

const RANGE = 2 ** 32;

/** MurmurHash3's finaliser. Integer arithmetic gives the same bits in every JavaScript engine. */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** A 32-bit hash, as a signed integer. */
export function hashText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash + text.charCodeAt(index) + 1);
  return hash;
}

/** A number from 0 to just below 1. */
export const randomShare = (source: RandomSource): number => randomBelow(source, RANGE) / RANGE;

/** A sequence of its own, which takes one number from `source` however much of it is used. */
export const branchOf = (source: RandomSource): RandomSource => ({ random: randomBelow(source, RANGE) });

/** A whole number from 0 to `limit - 1`, each equally likely. */
export function randomBelow(source: RandomSource, limit: number): number {
  if (!(limit >= 1 && limit <= RANGE) || limit % 1)
    refuse('randomBelow: limit', 'a whole number above 0', limit);
  // The last, partial run of `limit` values would favour the small results.
  const fairRange = RANGE - (RANGE % limit);
  let value: number;
  do {
    source.random = (source.random + 0x9e3779b9) | 0;
    value = mix(source.random) >>> 0;
  } while (value >= fairRange);
  return value % limit;
}
