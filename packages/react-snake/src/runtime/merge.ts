import type { GameOptions } from './options';

export const isObject = (value: unknown): value is object =>
  !!value && typeof value === 'object' && !Array.isArray(value);

/** Like a spread, but `undefined` overrides nothing. */
export function merge<T extends object>(base: T | undefined, overrides: Partial<T> | undefined): T {
  const merged = { ...base } as T;
  for (const key in overrides) if (overrides[key] !== undefined) merged[key] = overrides[key];
  return merged;
}

/** Lays the props over their preset. */
export function withPreset(props: GameOptions): GameOptions {
  const { preset } = props;
  const options = merge<GameOptions>(preset, props);
  for (const name of ['rules', 'strings', 'keys'] as const) {
    if (isObject(props[name])) options[name] = merge<object>(preset?.[name], props[name]);
  }
  return options;
}
