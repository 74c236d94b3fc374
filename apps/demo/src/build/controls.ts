import { createGhost, type Rules, type SnakeGameProps } from '@snakekit/react-snake';
import { DIRECTIONS } from '@snakekit/react-snake/board';
import { createAutopilot, createOpponent, type Strength } from '@snakekit/react-snake/bots';
import { textIn } from '@snakekit/react-snake/core';
import { levels } from '@snakekit/react-snake/levels';
import * as locales from '@snakekit/react-snake/locales';
import { decodeReplay } from '@snakekit/react-snake/replay';
import { themes } from '@snakekit/react-snake/themes';
import * as modes from '@snakekit/react-snake/modes';
import * as presets from '@snakekit/react-snake/presets';
import { constant, imported, Named } from '../code/expression';
import { quote } from '../code/literal';
import { replayIn } from '../model/replay/replayIn';
import { KEYS } from './keys';
import {
  between,
  cellPairs,
  cells,
  checkboxes,
  color,
  head,
  type Kind,
  lines,
  number,
  select,
  text,
  toggle,
} from './kinds';
import { BRAND, FOODS } from './studio/fields';
import { PRIZE } from './studio/prize';

export const SECTIONS = [
  'basics',
  'rules',
  'start',
  'look',
  'flow',
  'bots',
  'keys',
  'texts',
  'events',
] as const;
/** The studio lays out its own controls. */
type Section = (typeof SECTIONS)[number] | 'studio';

/** One control, or several that make up a value together. */
type Entry = [Section, Kind | Record<string, Kind>];

const { en, ...otherLocales } = locales;

const SEATS = [0, 1, 2, 3];
const MAX_PIXELS = 10_000;
const DAY_MS = 86_400_000;

const from = (entry: string, values: Record<string, unknown>) =>
  [Object.keys(values), (name: string) => imported(name, entry, values[name])] as const;

function bot(name: string, kind: string): Named {
  return kind === 'autopilot'
    ? constant(name, createAutopilot(), {
        callee: imported('createAutopilot', '/bots', createAutopilot),
        args: [],
      })
    : constant(name, createOpponent(kind as Strength), {
        callee: imported('createOpponent', '/bots', createOpponent),
        args: [kind],
      });
}

const ghost = text('', (typed) => {
  const replay = replayIn(typed);
  decodeReplay(replay); // It throws here for a damaged one, and not later in the game.
  return constant('ghost', createGhost(replay), {
    callee: imported('createGhost', '', createGhost),
    args: [replay],
  });
});

const EFFECTS = ['eat', 'crash', 'win'];
const HIDEABLE = ['turnBased', 'best', 'sound', 'fullscreen', 'points', 'frame', 'hud', 'screens'];

/** The file is in the visitor's app, so the live game keeps the stock sound. */
const soundFile = (example: string): Kind => text(example, (url) => new Named(quote(url), undefined));

/** The live game has no server to ask. */
const seedFromServer = new Named("() => fetch('/api/seed').then((reply) => reply.json())", async () => ({
  seed: Math.random(),
}));

const callback: Entry = ['events', toggle(() => new Named('console.log', console.log))];

const startOf = (seat: number): [string, Kind][] => [
  [`${seat}.head`, head],
  [`${seat}.direction`, select(DIRECTIONS)],
  [`${seat}.length`, number],
  [`${seat}.coiled`, toggle()],
  [`${seat}.body`, cells('5,4 4,4 4,5')],
];

const textsOf = (texts: object, prefix = ''): [string, Kind][] =>
  Object.entries(texts).flatMap(([name, value]) =>
    // One text may stand for all the forms of a plural.
    typeof value === 'string' || value.other
      ? [[prefix + name, text(value.other ?? value)]]
      : textsOf(value, `${name}.`),
  );

const describeMode = (name: string, language: string): string =>
  textIn(modes[name as keyof typeof modes].about!.description, language);

const thingsOfModes = Object.fromEntries(
  Object.values(modes)
    .flatMap(({ things = {} }) => Object.keys(things))
    .map((name) => [name, name]),
);

// Each table names every field of its type, so an option with no control does not compile.
const RULES: Record<keyof Rules | 'level' | 'keepLevel', Entry> = {
  level: ['basics', select(...from('/levels', levels))],
  width: ['rules', number],
  height: ['rules', number],
  edges: ['rules', select(['solid', 'wrap'])],
  lives: ['rules', number],
  winScore: ['studio', number],
  winLength: ['rules', number],
  timeLimit: ['rules', number],
  foodCount: ['rules', number],
  foodAt: ['rules', cells('9,8 12,3')],
  restock: ['rules', toggle()],
  walls: ['rules', cells('8,2 8,3 8,4')],
  portals: ['rules', cellPairs('2,2 15,13')],
  keepLevel: ['rules', toggle()],
  foods: ['studio', FOODS],
  seed: ['rules', text('', (typed) => (/^(0|[1-9]\d{0,14})$/.test(typed) ? Number(typed) : typed))],
  version: ['rules', select(['1'], Number)],
  speed: [
    'start',
    {
      base: number,
      add: { ...number, signed: true },
      every: number,
      by: select(['food', 'length']),
      min: number,
      max: number,
    },
  ],
  start: ['start', Object.fromEntries(SEATS.flatMap(startOf))],
  players: ['bots', select(['1', '2', '3', '4'], Number)],
  modes: ['basics', { ...checkboxes(...from('/modes', modes)), describe: describeMode }],
};

// A saved game and a screen of one's own are nothing that a visitor could type. The logo is one of the studio's pictures.
const PROPS: Record<Exclude<keyof SnakeGameProps, 'rules' | 'resume' | 'screens' | 'logo'>, Entry> = {
  preset: ['basics', select(...from('/presets', presets))],
  theme: ['basics', select(...from('/themes', themes))],
  locale: ['basics', select(...from('/locales', otherLocales))],
  caption: ['basics', lines()],
  prize: ['studio', PRIZE],
  hide: ['look', checkboxes(HIDEABLE)],
  motion: ['look', select(['smooth', 'step'])],
  fog: ['look', between(0, 50)],
  dpad: ['look', select(['touch', 'always', 'never'])],
  className: ['look', text()],
  style: [
    'look',
    {
      maxWidth: between(1, MAX_PIXELS),
      '--snake-field': color,
      '--snake-body': color,
      '--snake-food': color,
      '--snake-radius': between(0, MAX_PIXELS, (pixels) => `${pixels}px`),
      '--snake-font': text('Georgia, serif'),
    },
  ],
  children: ['look', lines()],
  welcome: ['flow', toggle()],
  autoStart: ['flow', toggle()],
  startOn: ['flow', select(['click', 'key'])],
  returnAfter: ['flow', between(0, DAY_MS)],
  turnBased: ['flow', toggle()],
  sound: ['flow', toggle()],
  soundEffects: ['flow', checkboxes(EFFECTS)],
  sounds: ['flow', Object.fromEntries(EFFECTS.map((name) => [name, soundFile(`/${name}.mp3`)]))],
  nextRules: ['flow', toggle(() => seedFromServer)],
  storageKey: ['flow', text('my-game')],
  bot: [
    'bots',
    Object.fromEntries(
      SEATS.map((seat) => [
        seat,
        select(['autopilot', 'easy', 'medium', 'hard'], (kind) => bot(`bot${seat + 1}`, kind)),
      ]),
    ),
  ],
  names: ['bots', Object.fromEntries(SEATS.map((seat) => [seat, text()]))],
  loop: ['bots', toggle()],
  attract: ['bots', toggle(() => bot('pilot', 'autopilot'))],
  ghost: ['bots', ghost],
  autoFocus: ['keys', toggle()],
  globalKeys: ['keys', toggle()],
  keys: ['keys', KEYS],
  strings: ['texts', Object.fromEntries(textsOf({ ...en, things: { ...thingsOfModes, ...en.things } }))],
  onScore: callback,
  onGameOver: callback,
  onStatusChange: callback,
  onEvent: callback,
  onQuit: callback,
  onError: callback,
};

export interface Control extends Kind {
  /** Where its value goes among the props, such as `rules.start.0.head`. It is also its name in a link. */
  path: string;
  section: Section;
}

const controlsOf = (table: Record<string, Entry>, prefix = ''): Control[] =>
  Object.entries(table).flatMap(([name, [section, kinds]]) =>
    typeof kinds.read === 'function'
      ? { ...(kinds as Kind), section, path: prefix + name }
      : Object.entries(kinds).map(([part, kind]) => ({
          ...(kind as Kind),
          section,
          path: `${prefix}${name}.${part}`,
        })),
  );

const { preset, theme, ...otherProps } = PROPS;

export const CONTROLS = [
  ...controlsOf({ preset, theme }),
  ...controlsOf(RULES, 'rules.'),
  ...controlsOf(otherProps),
  ...controlsOf({ brand: ['studio', BRAND] }),
];
