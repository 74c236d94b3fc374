// Readers of stored values, for which one bad entry costs only that entry.
import { isPlainObject } from 'es-toolkit';
import type { NoteDamage } from './store';

export const isRecord = (value: unknown): value is Record<string, unknown> => isPlainObject(value);

/** The sound items of a stored array. */
export function salvageList<T>(
  stored: unknown,
  noteDamage: NoteDamage,
  isSound: (item: unknown) => boolean,
): T[] {
  const items = Array.isArray(stored) ? stored : [];
  const sound = items.filter(isSound);
  if (stored !== undefined && (items !== stored || sound.length < items.length)) noteDamage();
  return sound;
}

/** The sound fields of a stored object. */
export function salvageRecord<T = unknown>(
  stored: unknown,
  noteDamage: NoteDamage,
  isSound: (value: unknown, name: string) => boolean = () => true,
): Record<string, T> {
  const fields = isRecord(stored) ? Object.entries(stored) : [];
  const sound = fields.filter(([name, value]) => isSound(value, name));
  if (stored !== undefined && (!isRecord(stored) || sound.length < fields.length)) noteDamage();
  return Object.fromEntries(sound) as Record<string, T>;
}
