export interface Settings {
  sound?: boolean;
  turnBased?: boolean;
}

/** What a player keeps from game to game. */
export interface Saved extends Settings {
  /** The best score under each set of rules. */
  best: Record<string, number>;
}

/** Where records outlive the page. Neither function throws. */
export interface PlayerStorage {
  read(key: string): Saved | undefined;
  write(key: string, change: (saved: Saved) => void): void;
}

/** Best scores and settings: in memory always, and in the storage too where there is a key. */
export function createRecords(storage: PlayerStorage, key: string | undefined) {
  const memory: Saved = { best: {} };
  const read = (): Saved | undefined => (key ? storage.read(key) : undefined);
  const write = (change: (saved: Saved) => void): void => {
    change(memory);
    if (key) storage.write(key, change);
  };

  return {
    settings: (): Settings => read() ?? {},
    choose: (settings: Settings): void => write((saved) => Object.assign(saved, settings)),
    best: (id: string): number => Math.max(memory.best[id] ?? 0, read()?.best[id] ?? 0),
    /** Another tab may have done better meanwhile, so the higher score stays. */
    offer: (id: string, score: number): void =>
      write(({ best }) => (best[id] = Math.max(best[id] ?? 0, score))),
  };
}
