/**
 * The storage that the tabs of one browser share. As in Chromium, `localStorage` reaches the disk only when
 * `commit` says so, the journal does at once, and other tabs hear of a write only when `deliver` says so.
 */
export function createFakeBrowser() {
  const journal = new Map();
  let committed = new Map();
  let watchers = new Set();
  const sizeOf = (texts) => [...texts].reduce((sum, [key, text]) => sum + key.length + text.length, 0);

  const browser = {
    texts: new Map(),
    journal,
    writes: 0,
    quota: Infinity,
    blocked: false,
    size: () => sizeOf(browser.texts),
    json: (key) => JSON.parse(browser.texts.get(key)),
    /** Leaves room for this many more characters. */
    fill: (room = 0) => void (browser.quota = browser.size() + room),
    deliver: () => [...watchers].forEach(({ onChange }) => onChange()),
    commit: () => void (committed = new Map(browser.texts)),
    crash() {
      browser.texts = new Map(committed);
      watchers = new Set();
    },

    /** A browser to look into, with what this one holds now, or would hold after a crash. */
    copy(afterCrash = false) {
      const copy = createFakeBrowser();
      copy.texts = new Map(afterCrash ? committed : browser.texts);
      journal.forEach((entry, key) => copy.journal.set(key, entry));
      return copy;
    },

    openTab() {
      const own = new Set();
      const tab = {
        get(key) {
          if (browser.blocked) throw new Error('blocked');
          return browser.texts.get(key) ?? null;
        },
        set(key, text) {
          const size = sizeOf(new Map(browser.texts).set(key, text));
          if (browser.blocked || size > Math.max(browser.quota, browser.size())) throw new Error('no room');
          browser.texts.set(key, text);
          browser.writes++;
        },
        readJournal: async (key) => journal.get(key),
        writeJournal: (key, entry) => void journal.set(key, entry),
        watch(onChange, onLeave) {
          const watcher = { onChange, onLeave };
          watchers.add(watcher);
          own.add(watcher);
          return () => void (watchers.delete(watcher), own.delete(watcher));
        },
        /** The page goes with no word. */
        kill: () => own.forEach((watcher) => watchers.delete(watcher)),
        leave() {
          own.forEach(({ onLeave }) => onLeave());
          tab.kill();
        },
      };
      return tab;
    },
  };
  return browser;
}

/** Lets promises run, such as the reading of the journal. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));
