export interface Size {
  width: number;
  height: number;
}

export type KeyName = 'ArrowUp' | 'ArrowLeft' | 'ArrowDown' | 'ArrowRight' | 'Space' | 'Escape';

/** A browser's one tab: the little that the tests need, and that every engine's driver can do. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Sets the size of the viewport. */
  resize(size: Size): Promise<unknown>;
  /** Runs a function in the page. What goes in and what comes out is JSON. */
  evaluate<Result, Given>(run: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  click(selector: string): Promise<unknown>;
  press(key: KeyName): Promise<unknown>;
  close(): Promise<unknown>;
}

/** A driver that has lost its browser may never answer. */
export const CALL_LIMIT_MS = 30_000;
