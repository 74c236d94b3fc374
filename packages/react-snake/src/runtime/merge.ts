/** Any field may be left out, or be `undefined`. */
export type Optional<T> = { [Key in keyof T]?: T[Key] | undefined };

/** Like a spread, but `undefined` overrides nothing. */
export function merge<T extends object>(base: T | undefined, overrides: Optional<T> | undefined): T {
  const merged = { ...base } as T;
  for (const key in overrides) if (overrides[key] !== undefined) merged[key] = overrides[key];
  return merged;
}
