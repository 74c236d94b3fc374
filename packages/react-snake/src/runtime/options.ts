import type { Bot, Direction, GameEvent, Rules } from '@snakekit/core';
import type { Locale } from '../locales/locale';
import type { Theme } from '../themes/theme';
import type { Ghost } from './ghost';
import type { GameResult, Status } from './state';

export type SoundEffect = 'eat' | 'crash' | 'win';

/** For each direction, the keys that steer that way. */
export type SteeringKeys = Readonly<Record<Direction, readonly string[]>>;

/** Each key is a `KeyboardEvent.code`, which names a position, or a `KeyboardEvent.key`, in any letter case. */
export interface KeyBindings extends SteeringKeys {
  /** Starts, resumes or plays again. */
  start: readonly string[];
  pause: readonly string[];
  /** Plays again, only after the end. */
  again: readonly string[];
  /** Pauses; a second time, leaves for the start screen. */
  back: readonly string[];
  /** Replaces the four directions when several people play: one set for each, in seat order. */
  players: readonly SteeringKeys[];
}

/** How a game looks and reads. A change applies at once. */
export interface LookOptions {
  /** Colours and shapes: a value from the `themes` entry, or your own. */
  theme?: Theme;
  /**
   * `'smooth'` glides, with effects; `'step'` goes from cell to cell, as does any game under reduced motion.
   * @default 'smooth'
   */
  motion?: 'smooth' | 'step';
  /** Lights only the cells within this many of the head, up to 50. */
  fog?: number;
  /**
   * The language: a value from the `locales` entry, or your own.
   * @default en
   */
  locale?: Locale;
  /** Replaces single texts of the locale. */
  strings?: Partial<Locale>;
}

/** Rules, look and flow, as plain data. */
export interface Preset extends LookOptions {
  /**
   * The rules of the game. They merge with a preset's, field by field. Without a `seed`, every game gets a
   * fresh one. A change applies at once before a game starts, otherwise at the next game.
   */
  rules?: Rules;
  /** A line of text in the HUD. */
  caption?: string;
  /** Greets the player on the start screen, and shows the last result there. */
  welcome?: boolean;
  /** Skips the start screen: a bot plays at once, a player on the first click or steering key. */
  autoStart?: boolean;
  /** What starts a game besides the button and the steering keys: a click on the board, or any key. */
  startOn?: 'click' | 'key';
  /** Goes back to the start screen this many milliseconds after the end. */
  returnAfter?: number;
  /**
   * Whether sound and vibration are on until the player chooses otherwise.
   * @default false
   */
  sound?: boolean;
  /**
   * The effects that sound when sound is on.
   * @default all
   */
  soundEffects?: readonly SoundEffect[];
  /**
   * Whether the snake moves one cell per key until the player chooses otherwise.
   * @default false
   */
  turnBased?: boolean;
  /** Rebinds keys. An action that is left out keeps its default keys. */
  keys?: Partial<KeyBindings>;
}

export interface GameOptions extends Preset {
  /** Rules, look and flow in one value, such as one from the `presets` entry. Other props override it. */
  preset?: Preset;
  /** Steers in place of the first player. An array gives a bot, or `undefined` for a person, per seat. */
  bot?: Bot | readonly (Bot | undefined)[];
  /** Plays behind the start screen until the player starts a game. */
  attract?: Bot;
  /** Races the player against a replay, under its rules and seed. Make the value with `createGhost`. */
  ghost?: Ghost;
  /** Gives the board the focus on mounting. */
  autoFocus?: boolean;
  /** Hears keys while nothing has the focus, for a page that is nothing but the game. */
  globalKeys?: boolean;
  /** Keeps best scores and the player's settings in `localStorage` under this key. Without it nothing is stored. */
  storageKey?: string;
  /** Called when the score changes during a game. */
  onScore?: (score: number) => void;
  /** Called once per game, lost or won. */
  onGameOver?: (result: GameResult) => void;
  /** Called when the status changes. */
  onStatusChange?: (status: Status) => void;
  /** Called for each event of the engine, such as eating or a crash. */
  onEvent?: (event: GameEvent) => void;
  /** Called when the player leaves a game for the start screen. */
  onQuit?: () => void;
  /** Gets the error of a bad prop, and whatever a callback, bot or mode throws. Without it, throws are logged. */
  onError?: (error: Error) => void;
}
