import type { SnakeGameProps } from '@snakekit/react-snake';
import type { Kind } from './names';

/** Turns the text of an attribute into a value, or a promise of one. The game itself checks the value. */
type Reader = (text: string, name: string) => unknown;

const asText: Reader = (text) => text;
const asWord: Reader = (text) => text.trim().toLowerCase();

/** HTML would take `sound="false"` for on, which nobody who writes it means. */
const asSwitch: Reader = (text) => !/^\s*(false|off|no|0)\s*$/i.test(text);

const asNumber: Reader = (text) => (Number.isNaN(Number(text)) ? text : Number(text));

const asJson: Reader = (text, name) => {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${name} must be JSON: ${(cause as Error).message}`, { cause });
  }
};

const byName =
  (kind: Kind): Reader =>
  async (text) =>
    (await import('./names')).lookUp(kind, text);

const asNameOrJson =
  (kind: Kind): Reader =>
  (text, name) =>
    text.trim().startsWith('{') ? asJson(text, name) : byName(kind)(text, name);

/** The element has these of its own: its class, its style, its children and its slots. */
type Native = 'className' | 'style' | 'children' | 'screens';
export type Callback = Extract<keyof SnakeGameProps, `on${string}`>;
export type Setting = Exclude<keyof SnakeGameProps, Native | Callback> | 'level' | 'modes';

export type Name = Setting | Callback;

/** The type checker holds this to the props of `<SnakeGame>`. */
export const READERS: Record<Setting, Reader> = {
  theme: asNameOrJson('theme'),
  preset: asNameOrJson('preset'),
  locale: asNameOrJson('locale'),
  level: asNameOrJson('level'),
  modes: byName('modes'),
  bot: byName('bots'),
  attract: byName('bot'),
  ghost: async (replay) => (await import('../../react-snake/src/playback/ghost')).createGhost(replay),
  rules: asJson,
  strings: asJson,
  keys: asJson,
  sounds: asJson,
  resume: asJson,
  soundEffects: byName('soundEffects'),
  caption: asText,
  storageKey: asText,
  nextRules: asText,
  motion: asWord,
  startOn: asWord,
  dpad: asWord,
  fog: asNumber,
  returnAfter: asNumber,
  welcome: asSwitch,
  autoStart: asSwitch,
  autoFocus: asSwitch,
  globalKeys: asSwitch,
  sound: asSwitch,
  turnBased: asSwitch,
};

export const EVENTS: Record<Callback, string> = {
  onScore: 'score',
  onGameOver: 'gameover',
  onStatusChange: 'statuschange',
  onEvent: 'gameevent',
  onQuit: 'quit',
  onError: 'error',
};

export const isSwitch = (name: Name): boolean => READERS[name as Setting] === asSwitch;

/** A template that has no value for an attribute leaves it blank. Only a switch is on for being there. */
export const read = (name: Setting, text: string): unknown =>
  text.trim() || isSwitch(name) ? READERS[name](text, name) : undefined;
