/** A second copy of a key's newest value. */
export interface JournalEntry {
  text: string;
  /** The page that wrote it has not closed. If its key is as it was at first, that is a crash's doing. */
  isOpen: boolean;
}

/** What a store needs of the browser, so that a test can supply its own. */
export interface Disk {
  /** Each of these two throws where storage is blocked or full. */
  get(key: string): string | null;
  set(key: string, text: string): void;
  /** These two never fail: without a journal, the rest works. */
  readJournal(key: string): Promise<JournalEntry | undefined>;
  writeJournal(key: string, entry: JournalEntry | undefined): void;
  /** Tells of other tabs' writes and of the page's end, until the returned function is called. */
  watch(onChange: () => void, onLeave: () => void): () => void;
}

const JOURNAL = 'journal';

const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open('snakekit');
  request.onupgradeneeded = () => request.result.createObjectStore(JOURNAL);
  return resultOf(request);
}

/**
 * `localStorage` can be read before the first paint, but Chromium puts it on the disk only about once a minute.
 * IndexedDB is on the disk at once, so it holds the journal.
 */
export function createBrowserDisk(): Disk {
  let database: Promise<IDBDatabase> | undefined;

  async function inJournal<Result>(ask: (journal: IDBObjectStore) => IDBRequest<Result>) {
    try {
      const transaction = (await (database ??= openDatabase())).transaction(JOURNAL, 'readwrite');
      const request = ask(transaction.objectStore(JOURNAL));
      // A page that is closing will not see the request's answer, which a commit would otherwise wait for.
      transaction.commit();
      return await resultOf(request);
    } catch {
      database = undefined;
    }
  }

  return {
    get: (key) => localStorage.getItem(key),
    set: (key, text) => localStorage.setItem(key, text),
    readJournal: (key) => inJournal((journal) => journal.get(key)),
    writeJournal: (key, entry) => void inJournal((journal) => journal.put(entry, key)),
    watch(onChange, onLeave) {
      addEventListener('storage', onChange);
      addEventListener('pagehide', onLeave);
      return () => {
        removeEventListener('storage', onChange);
        removeEventListener('pagehide', onLeave);
        database?.then((open) => open.close()).catch(() => {});
        database = undefined;
      };
    },
  };
}
