// The text under one key: where it lies, what can be read of it, and what becomes of the rest.
import { hashText } from '@snakekit/core/board';
import type { Disk } from './disk';

const VERSION = 1;
const OPENING = `{"version":${VERSION},`;
const MOST_SET_ASIDE = 3;
/** Tabs that write over each other are never more revisions apart than this. */
export const REMEMBERED_WRITES = 8;
/** By then any browser has put a write on the disk. */
const SURELY_ON_DISK_MS = 120_000;

/** Lets a tab see that another, writing at the same instant, has written over it. */
export interface Stamp {
  revision: number;
  /** When it was written, which tells a value from another device from one that a crash has left. */
  time: number;
  /** Random names of the latest writes, newest first. */
  writes: string[];
  /** What the key held before its first revision, for as long as a crash may bring that back. */
  origin?: { hash: number; time: number } | undefined;
}

/** Gives what is sound in a stored object, which is `{}` at first. Calls `noteDamage` for whatever it leaves out. */
export type Reader<Data> = (stored: Record<string, unknown>, noteDamage: () => void) => Data;

export interface Place {
  key: string;
  text: string | null;
}

export interface Document<Data> extends Place {
  data: Data;
  stamp?: Stamp | undefined;
  /** Some of the text could not be read. */
  isDamaged?: boolean;
}

/** A text of ours is known by its opening, even when it is cut short, unless someone has formatted it anew. */
function isOurs(text: string): boolean {
  try {
    return text.startsWith(OPENING) || JSON.parse(text).version === VERSION;
  } catch {
    return false;
  }
}

/** What a newer release or the host has stored stays where it is, and a spare key takes our data. */
export function locate(disk: Disk, key: string): Place {
  const text = disk.get(key);
  if (text === null || isOurs(text)) return { key, text };
  const spare = `${key}:v${VERSION}`;
  return { key: spare, text: disk.get(spare) };
}

export function parse<Data>(place: Place, read: Reader<Data>): Document<Data> {
  let isDamaged = false;
  const noteDamage = (): void => void (isDamaged = true);
  try {
    const { stamp, ...stored } = JSON.parse(place.text ?? '{}');
    delete stored.version;
    const data = read(stored, noteDamage);
    const isStamped = Number.isInteger(stamp?.revision) && Array.isArray(stamp.writes);
    return { ...place, data, stamp: isStamped ? stamp : undefined, isDamaged };
  } catch {
    return { ...place, data: read({}, noteDamage), isDamaged: true };
  }
}

export const hashOf = ({ text }: Place): number => hashText(text ?? '');

export function nextStamp(document: Document<unknown>): Stamp {
  const time = Date.now();
  const first = (): Stamp => ({ revision: 0, time, writes: [], origin: { hash: hashOf(document), time } });
  const { revision, writes, origin } = document.stamp ?? first();
  return {
    revision: revision + 1,
    time,
    writes: [Math.random().toString(36).slice(2, 7), ...writes].slice(0, REMEMBERED_WRITES),
    origin: origin && time - origin.time < SURELY_ON_DISK_MS ? origin : undefined,
  };
}

export const format = (data: object, stamp: Stamp): string =>
  JSON.stringify({ version: VERSION, ...data, stamp });

/** Copies a text to a key of its own. Once there are too many, the latest gives way. */
export function setAside(disk: Disk, { key, text }: Place): void {
  const asideKey = (number: number): string => `${key}:unreadable:${number}`;
  let number = 1;
  while (number < MOST_SET_ASIDE && (disk.get(asideKey(number)) ?? text) !== text) number++;
  disk.set(asideKey(number), text!);
}
