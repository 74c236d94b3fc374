import type { Bot, Direction, GameEvent, Rules } from '@snakekit/core';
import type { AllStrings, Locale } from '../locales/locale';
import type { Theme } from '../themes/theme';
import type { Ghost } from './ghost';
import type { Runtime } from './interface';
import type { Optional } from './merge';
import type { Resuming, SavedGame } from './saves/save';
import type { GameResult, QuitResult, Status } from './state';

export type SoundEffect = 'eat' | 'crash' | 'win';

/** For each direction, the keys that steer that way. */
export interface SteeringKeys extends Readonly<Record<Direction, readonly string[]>> {
  /** Turn a quarter to the snake's own left or right, for one hand or two switches. No key does by default. */
  turnLeft?: readonly string[];
  turnRight?: readonly string[];
}

/** Each key is a `KeyboardEvent.code`, which names a position, or a `KeyboardEvent.key`, in any letter case. */
export interface KeyBindings extends SteeringKeys {
  /** Starts, resumes or plays again. */
  start: readonly string[];
  pause: readonly string[];
  /** Plays again, only after the end. */
  again: readonly string[];
  /** Pauses; a second time, leaves for the start screen. */
  back: readonly string[];
  /** Takes back a move in a campaign's puzzle. */
  undo?: readonly string[];
  /** Replaces the four directions when several people play: one set for each, in seat order. */
  players: readonly SteeringKeys[];
}

/** A picture for the top of the screens. */
export interface Logo {
  src: string;
  /** What a screen reader says, and what shows if the picture fails. */
  alt: string;
}

/** What a win earns. Anyone can read it in the page's source; use a contest for codes that must be earned. */
export interface Prize {
  /** The offer, such as "20% off". The start screen shows it too. */
  text: string;
  /** Shown after a win, with a button that copies it. */
  code?: string | undefined;
  /** Opens in a new tab. `href` is an http or https address, or a relative one. */
  link?: { href: string; text: string } | undefined;
}

/** `'points'` is the "+1" that floats up from a meal, and `'frame'` the background and border round the board. */
export type Hideable = 'turnBased' | 'best' | 'hud' | 'sound' | 'fullscreen' | 'points' | 'frame' | 'screens';

/** How a game looks and reads. A change applies at once. */
export interface LookOptions {
  /** Colours and shapes: a value from the `themes` entry, or your own. */
  theme?: Theme | undefined;
  /**
   * `'smooth'` glides, with effects; `'step'` goes from cell to cell, as does any game under reduced motion.
   * @default 'smooth'
   */
  motion?: 'smooth' | 'step' | undefined;
  /** Lights only the cells within this many of the head, up to 50. Each value has a best score of its own. */
  fog?: number | undefined;
  /**
   * The language: a value from the `locales` entry, or your own.
   * @default en
   */
  locale?: Locale | undefined;
  /**
   * Replaces single texts of the locale, also within its tables. A new `won` also replaces `longEnough`, and a new
   * `again` also `againAfterWin`, unless you set those.
   */
  strings?: Optional<AllStrings> | undefined;
  /** A name for each seat, in place of "You", "Bot" or "Player 2". A gap keeps the usual name. */
  names?: readonly (string | undefined)[] | undefined;
}

/** Rules, look and flow, as plain data. */
export interface Preset extends LookOptions {
  /**
   * The rules of the game. They merge with a preset's, field by field. Without a `seed`, every game gets a
   * fresh one. A change applies at once before a game starts, otherwise at the next game. Only `speed`
   * applies in mid-game, while no person plays; the replay keeps the first speed.
   */
  rules?: Rules | undefined;
  /** A line of text in the HUD. */
  caption?: string | undefined;
  /** Shown at the top of the start, pause and result screens. */
  logo?: Logo | undefined;
  /** Offered on the start screen, and given when a person wins. With `storageKey` it outlasts a reload. */
  prize?: Prize | undefined;
  /** What to leave out. With `'hud'` and `'screens'`, a game of bots is decoration: no focus, input or speech. */
  hide?: readonly Hideable[] | undefined;
  /** A game of bots starts by itself, and again after each end. It stands still under reduced motion. */
  loop?: boolean | undefined;
  /** Greets the player on the start screen, and shows the last result there. */
  welcome?: boolean | undefined;
  /** Skips the start screen: a bot plays at once, a player on the first click or steering key. */
  autoStart?: boolean | undefined;
  /** What starts a game besides the button and the steering keys: a click on the board, or any key. */
  startOn?: 'click' | 'key' | undefined;
  /** Goes back to the start screen this many milliseconds after the end. */
  returnAfter?: number | undefined;
  /**
   * Whether sound and vibration are on until the player chooses otherwise.
   * @default false
   */
  sound?: boolean | undefined;
  /**
   * Which effects play while sound is on. A list also silences the modes' own sounds.
   * @default all
   */
  soundEffects?: readonly SoundEffect[] | undefined;
  /**
   * Whether the snake moves one cell per key until the player chooses otherwise. It applies from the next game.
   * With `autoStart`, the switch shows when Tab reaches it. Once no person is left, bots finish by the clock.
   * @default false
   */
  turnBased?: boolean | undefined;
  /**
   * Rebinds keys. An action that is left out keeps its default keys. After a start or a pause the snake waits
   * 0.9 s or until it is steered, and after a lost life for a key. Several players get a countdown from three.
   * Keys are ignored for half a second after the end.
   */
  keys?: Optional<KeyBindings> | undefined;
}

export interface GameOptions extends Preset {
  /** Rules, look and flow in one value, such as one from the `presets` entry. Other props override it. */
  preset?: Preset | undefined;
  /** Steers in place of the first player. An array gives a bot, or `undefined` for a person, per seat. */
  bot?: Bot | readonly (Bot | undefined)[] | undefined;
  /** Plays behind the start screen until the player starts a game. */
  attract?: Bot | undefined;
  /** Races the player against a replay, under its rules and seed. Make the value with `createGhost`. */
  ghost?: Ghost | undefined;
  /** Gives the board the focus on mounting. */
  autoFocus?: boolean | undefined;
  /**
   * Hears keys while nothing has the focus, for a page that is nothing but the game. A game that is out of view
   * hears none, and of several the first one does.
   */
  globalKeys?: boolean | undefined;
  /** Keeps best scores, settings and an unfinished game in `localStorage` under this key. Without it nothing is stored. */
  storageKey?: string | undefined;
  /** What the ref's `save()` gave. The game comes back paused, under the same `rules` and `ghost` as it had. */
  resume?: SavedGame | undefined;
  /**
   * Asked before each game, such as for a seed from a server. Its answer merges over `rules`. A saved game whose
   * modes came from here asks again, only for their code: it then passes `{ resuming: true, seed, modes }`.
   *
   * An answer that a restart or a quit has overtaken is ignored, and a player who has looked away finds the game
   * paused. Beyond ten calls in a second, each waits a second. A race against a ghost asks for none.
   */
  nextRules?: ((resuming?: Resuming) => Rules | Promise<Rules>) | undefined;
  /**
   * Your own sounds, under the player's sound switch: the address of an audio file, or a function that plays one.
   * The names are `eat`, `crash` and `win`, and those of kinds of food and of a mode's items and events.
   * Files are fetched when a game first plays with sound on, so another origin must allow CORS. The built-in sound
   * stands in for one that is loading or has failed, and a failure reaches `onError`.
   */
  sounds?: Readonly<Record<string, string | (() => void) | undefined>> | undefined;
  /** Called when the score changes during a game. */
  onScore?: ((score: number) => void) | undefined;
  /** Called once per game, lost or won. */
  onGameOver?: ((result: GameResult) => void) | undefined;
  /** Called when the status changes. */
  onStatusChange?: ((status: Status) => void) | undefined;
  /** Called for each event of the engine, such as eating or a crash. */
  onEvent?: ((event: GameEvent) => void) | undefined;
  /** Called when the player leaves a game for the start screen, with its result if it was unfinished. */
  onQuit?: ((result?: QuitResult) => void) | undefined;
  /**
   * Gets the error of a bad prop or failed storage, and whatever a callback, bot or mode throws. Without it, throws
   * are logged. A running game goes on without a bad prop, and shows it at the next start; `null` and `false` count
   * as left out. A bot that throws pauses the game, and a mode that throws stops it. Callbacks that keep setting
   * each other off are cut short after 100 calls.
   */
  onError?: ((error: Error) => void) | undefined;
}

/** What a player asks for, on whatever device. `ahead` is one move straight on, and `other` any key with no job. */
export type Intent = Exclude<keyof KeyBindings, 'players'> | 'ahead' | 'other';

/** What a component that is built on the root, such as the campaign, tells it besides the public props. */
export interface InnerOptions {
  /** What is wrong with the first bad prop. The box shows it, and `onError` hears it. */
  fault?: Error | undefined;
  /** For screens with choices of their own, which also announce themselves: hears each intent first, and says whether it dealt with it. */
  menu?: ((intent: Intent, runtime: Runtime) => boolean) | undefined;
  /** The player may take back moves of a turn-based game, the last one too. */
  undoable?: boolean | undefined;
}

export const hides = ({ hide }: Pick<Preset, 'hide'>, what: Hideable): boolean => !!hide?.includes(what);

/** Bots on a board with nothing round it are decoration, which takes no focus or input and says nothing. */
export const isDecoration = (options: Pick<Preset, 'hide'>, { people }: { people: number }): boolean =>
  !people && hides(options, 'hud') && hides(options, 'screens');
