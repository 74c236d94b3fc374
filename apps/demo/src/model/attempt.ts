/** Gives a function's result, or what it threw. */
export function attempt<T>(run: () => T): [T, undefined] | [undefined, Error] {
  try {
    return [run(), undefined];
  } catch (error) {
    return [undefined, error as Error];
  }
}
