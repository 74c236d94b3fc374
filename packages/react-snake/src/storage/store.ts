import { SnakeError } from '@snakekit/core';
import { createBrowserDisk, type Disk } from './disk';
import {
  type Document,
  format,
  hashOf,
  locate,
  nextStamp,
  parse,
  type Reader,
  REMEMBERED_WRITES,
  setAside,
  type Stamp,
} from './document';

export type { Reader };

export interface StoreState<Data> {
  /** What is stored, with this page's changes that storage has not taken. */
  data: Data;
  /** Why the latest change lasts only as long as the page. Each later change tries again. */
  error: Error | undefined;
  /** Some of what was stored could not be read. It is set aside before the next write. */
  damage: Error | undefined;
}

export interface UpdateOptions<Data> {
  /** A change with this name makes the earlier ones of that name needless. Give one to what happens often. */
  topic?: string;
  /** Called while storage is full. Gives the data less what matters least, or nothing if all that is left matters. */
  makeRoom?(data: Data): Data | undefined;
}

/** One JSON object that outlives the page, and is shared with other tabs. */
export interface Store<Data> {
  /** Reads the storage afresh, and gives the same object for as long as nothing has changed. */
  getState(): StoreState<Data>;
  /** `change` must be pure, as it is made again on top of what another tab writes at the same time. */
  update(change: (data: Data) => Data, options?: UpdateOptions<Data>): void;
  /** Only a store with a listener follows other tabs, and gets back what a crash of the browser has lost. */
  subscribe(listener: (cause: Cause) => void): () => void;
}

export type Cause = 'update' | 'otherTab' | 'recovery';

interface Change<Data> extends UpdateOptions<Data> {
  apply(data: Data): Data;
  /** The write that took it to the storage. */
  write?: Stamp | undefined;
}

const storageError = (message: string): Error => new SnakeError(message, { field: 'storageKey' });

/** Without a key, the data lasts as long as the store. It must have no field named `version` or `stamp`. */
export function createStore<Data extends object>(
  key: string | undefined,
  read: Reader<Data>,
  disk: Disk = createBrowserDisk(),
): Store<Data> {
  const listeners = new Set<(cause: Cause) => void>();
  let stored: Document<Data> = parse({ key: key ?? '', text: null }, read);
  let state: StoreState<Data> = { data: stored.data, error: undefined, damage: undefined };
  /** This page's changes: those that storage lacks, and those that another tab may yet write over. */
  let changes: Change<Data>[] = [];
  let isOpen = false;
  let stopWatching: (() => void) | undefined;

  const missing = (): Change<Data>[] => changes.filter(({ write }) => !write);
  const withMissing = (): Data => missing().reduce((data, { apply }) => apply(data), stored.data);
  const notify = (cause: Cause): void => listeners.forEach((listener) => listener(cause));

  /** Forgets the changes that are safe by now, and finds those that were written over. */
  function reviewChanges(): void {
    const { stamp } = stored;
    // A value with no stamp was removed or put there on purpose.
    changes = changes.filter(
      ({ write }) => !write || (stamp && Math.abs(stamp.revision - write.revision) < REMEMBERED_WRITES),
    );
    for (const change of changes) {
      if (change.write && !stamp!.writes.includes(change.write.writes[0]!)) change.write = undefined;
    }
  }

  /** Throws where storage is blocked. */
  function load(): void {
    const place = locate(disk, key!);
    if (place.key === stored.key && place.text === stored.text) return;
    const wasStamped = stored.stamp;
    stored = parse(place, read);
    if (wasStamped && !stored.stamp) writeJournal();
    reviewChanges();
    const hasJustMoved = place.key !== key && place.text === null;
    const damage =
      stored.isDamaged || hasJustMoved
        ? storageError(`What is stored under "${key}" cannot all be read, so it is set aside`)
        : undefined;
    state = { ...state, data: withMissing(), damage };
  }

  function getState(): StoreState<Data> {
    try {
      if (key) load();
    } catch {
      // The first change will tell.
    }
    return state;
  }

  function writeJournal(): void {
    disk.writeJournal(key!, stored.stamp && { text: stored.text!, isOpen });
  }

  /** Throws where storage is blocked, or full for all that `makeRoom` can do. */
  function write(data: Data): void {
    const stamp = nextStamp(stored);
    const text = format(data, stamp);
    try {
      if (stored.isDamaged) setAside(disk, stored);
      disk.set(stored.key, text);
    } catch (thrown) {
      const smaller = missing().at(-1)!.makeRoom?.(data);
      if (smaller) return write(smaller);
      throw thrown;
    }
    stored = { key: stored.key, text, data, stamp };
    for (const change of missing()) change.write = stamp;
    reviewChanges();
    writeJournal();
  }

  function save(): void {
    if (!missing().length) return;
    try {
      load();
      write(withMissing());
      state = { ...state, data: stored.data, error: undefined };
    } catch (thrown) {
      const error = storageError(
        `Nothing can be saved under "${key}": storage is full or blocked (${thrown})`,
      );
      state = { ...state, error: state.error ?? error };
    }
  }

  /** After a crash of the browser, the journal may be ahead of the storage. */
  async function recover(): Promise<void> {
    load();
    const found = stored;
    const entry = await disk.readJournal(key!);
    load();
    if (!entry) return;
    const { revision = 0, time = 0, origin } = parse({ key: key!, text: entry.text }, read).stamp ?? {};
    const isAncestor = found.stamp
      ? found.stamp.time <= time
      : entry.isOpen && origin?.hash === hashOf(found);
    if (isAncestor && revision > (stored.stamp?.revision ?? 0)) {
      disk.set(stored.key, entry.text);
      for (const change of changes) change.write = undefined;
      load();
      save();
      notify('recovery');
    }
    // What a host has removed must not live on in the journal.
    writeJournal();
  }

  function followOtherTab(): void {
    getState();
    if (!state.error) save();
    notify('otherTab');
  }

  /** From here on, a key that is found empty was emptied on purpose. */
  function leave(): void {
    isOpen = false;
    // Another game on this page may have written since, which no event tells of.
    getState();
    if (stored.stamp?.origin) writeJournal();
  }

  return {
    getState,
    update(apply, options) {
      const data = apply(getState().data);
      state = { ...state, data };
      if (key) {
        changes = changes.filter(({ topic }) => !topic || topic !== options?.topic);
        changes.push({ ...options, apply });
        save();
      }
      notify('update');
    },
    subscribe(listener) {
      if (key && !listeners.size) {
        isOpen = true;
        stopWatching = disk.watch(followOtherTab, leave);
        recover().catch(() => {}); // Storage is blocked, as the first change will tell.
      }
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        if (listeners.size) return;
        leave();
        stopWatching?.();
      };
    },
  };
}
