import type { SnakeGameProps } from '@snakekit/react-snake';
import { findEach, loadBot, loadBots, loadGhost, loadModes, loadNamed } from './names';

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

const asNameOrJson =
  (kind: Parameters<typeof loadNamed>[0]): Reader =>
  (text, name) =>
    text.trim().startsWith('{') ? asJson(text, name) : loadNamed(kind, text);

/** The element has these of its own: its class, its style, its children and its slots. */
type Native = 'className' | 'style' | 'children' | 'screens';
export type Callback = Extract<keyof SnakeGameProps, `on${string}`>;
export type Setting = Exclude<keyof SnakeGameProps, Native | Callback> | 'level' | 'modes';

/** The type checker holds this to the props of `<SnakeGame>`. */
export const READERS: Record<Setting, Reader> = {
  theme: asNameOrJson('theme'),
  preset: asNameOrJson('preset'),
  locale: asNameOrJson('locale'),
  level: asNameOrJson('level'),
  modes: loadModes,
  bot: loadBots,
  attract: loadBot,
  ghost: loadGhost,
  rules: asJson,
  strings: asJson,
  keys: asJson,
  sounds: asJson,
  resume: asJson,
  soundEffects: (text) => findEach(['eat', 'crash', 'win'], text, 'sound effect'),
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

/** A template that has no value for an attribute leaves it blank. Only a switch is on for being there. */
export const read = (name: Setting, text: string): unknown =>
  text.trim() || READERS[name] === asSwitch ? READERS[name](text, name) : undefined;
