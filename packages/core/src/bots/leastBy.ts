/** The first of `options` with the least cost. */
export function leastBy<T>(options: readonly T[], costOf: (option: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const option of options) {
    const cost = costOf(option);
    if (best !== undefined && cost >= least) continue;
    best = option;
    least = cost;
  }
  return best;
}
