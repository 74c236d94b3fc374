/** Whether two values hold the same data, with their keys in the same order. */
export function isSameJson(a: unknown, b: unknown): boolean {
  try {
    return a === b || JSON.stringify(a) === JSON.stringify(b);
  } catch {
    return false; // One refers to itself, which the checks report.
  }
}
