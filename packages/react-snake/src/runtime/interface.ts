import type { Direction, Game, Snapshot } from '@snakekit/core';
import type { StoreApi } from 'zustand/vanilla';
import type { Disk } from '../storage/disk';
import type { Checked } from './checkOptions';
import type { SavedGame } from './saves/save';
import type { Scene } from './scene';
import type { RuntimeState } from './state';
import type { Side } from './steering';
import type { Clock } from './time/clock';

/** What a host can do to a game: the `ref` of `<SnakeGame>`, and what `useSnakeActions` returns. */
export interface SnakeActions {
  /** Starts a game, resumes a paused one or plays again, and gives the board the focus. */
  start(): void;
  pause(): void;
  /** Goes on after a pause, once the player has had a moment to get ready. */
  resume(): void;
  /** Drops the current game, starts a new one, and gives the board the focus. */
  restart(): void;
  /** Drops the current game for the start screen, and calls `onQuit`. */
  quit(): void;
  /** Acts as a steering key. Where several people play, `person` counts them from 0. */
  turn(direction: Direction, person?: number): void;
  setSound(on: boolean): void;
  /** During a game, it takes effect at the next one. */
  setTurnBased(on: boolean): void;
  /** The game as plain JSON. */
  snapshot(): Snapshot;
  /** The unfinished game as plain JSON, for the `resume` prop. Before and after a game there is none. */
  save(): SavedGame | undefined;
}

/** What a runtime needs from the world. */
export interface Platform {
  clock: Clock;
  disk: Disk;
}

export interface Motion {
  /** The scene is wanted on every frame, and not only on each move. */
  smooth: boolean;
  /** The player has asked for reduced motion, so nothing moves just for show. */
  reduced: boolean;
}

/** Runs one game after another. It knows neither React nor the page: those tell it what happens, and watch it. */
export interface Runtime {
  readonly actions: SnakeActions;
  /** All that changes less often than the snake moves. */
  readonly store: Pick<StoreApi<RuntimeState>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** What to draw. Behind the start screen that can be the attract bot's game. */
  readonly scene: Scene;
  /** The player's game. */
  readonly game: Game;
  /** The newest options. */
  readonly options: Checked;

  /** Takes the options of the newest render. The first call puts a game on the board. */
  configure(options: Checked, motion?: Motion): void;
  /** Lets time pass, until the returned function is called. The game outlives that, and can be attached again. */
  attach(focusBoard: () => void): () => void;
  /** Acts as a key that turns the snake to its own left or right, or takes it one move on. */
  veer(side: Side, person?: number): void;
  /** Takes back the last move, if the state says `canUndo`. */
  undo(): void;
  /** Goes to the start screen, and keeps an unfinished game until its rules come again. */
  putAway(): void;
  /** Whether the board can be seen. Out of sight a person's game pauses, and a bot's waits. */
  setVisible(visible: boolean): void;
  /** The player has looked away, so their game pauses. A bot's game needs nobody. */
  interrupt(): void;
  /** The page is about to go, so the game is stored. */
  leave(): void;
  setAttractPaused(paused: boolean): void;
  /** A finger has been on the board. */
  noteTouch(): void;
  /** Milliseconds since the last game ended. */
  timeSinceEnd(): number;
  /** Calls a function of the host's like any callback: once the move is complete, and safely. */
  callHost(call: () => void): void;
  /** The host's callbacks wait from the one call until the other. */
  holdCallbacks(): void;
  releaseCallbacks(): void;
  /** Passes an error to `onError`, or else to the console. */
  report(thrown: unknown): void;
  /** The page cannot show the game, so it stops with this error. */
  fail(error: Error): void;
}
