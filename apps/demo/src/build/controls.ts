import { createGhost, type KeyBindings, type Rules, type SnakeGameProps } from '@snakekit/react-snake';
import { DIRECTIONS } from '@snakekit/react-snake/board';
import { createAutopilot, createOpponent, type Strength } from '@snakekit/react-snake/bots';
import { levels } from '@snakekit/react-snake/levels';
import { en, zhHans, zhHant } from '@snakekit/react-snake/locales';
import { themes } from '@snakekit/react-snake/themes';
import * as MODES from '@snakekit/react-snake/modes';
import { PRESETS } from '../play/setup';
import { replayIn } from '../watch/replayIn';
import { quote } from './code';
import { imported, Named } from './expression';
import {
  cellPairs,
  cells,
  checkboxes,
  color,
  head,
  keyNames,
  keySets,
  type Kind,
  lines,
  number,
  select,
  text,
  toggle,
  upTo,
} from './kinds';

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
type Section = (typeof SECTIONS)[number];

/** One control, or several that make up a value together. */
type Entry = [Section, Kind | Record<string, Kind>];

const SEATS = [0, 1, 2, 3];

const from = (entry: string, values: Record<string, unknown>) =>
  [Object.keys(values), (name: string) => imported(name, entry, values[name])] as const;

function bot(constant: string, kind: string): Named {
  const [name, argument, value] =
    kind === 'autopilot'
      ? ['createAutopilot', '', createAutopilot()]
      : ['createOpponent', quote(kind), createOpponent(kind as Strength)];
  return new Named(constant, value, { name, entry: '/bots' }, `${name}(${argument})`);
}

const ghost = text('', (typed) => {
  const replay = replayIn(typed);
  return new Named(
    'ghost',
    createGhost(replay),
    { name: 'createGhost', entry: '' },
    `createGhost(${quote(replay)})`,
  );
});

const callback: Entry = ['events', toggle(() => new Named('console.log', console.log))];

const startOf = (seat: number): [string, Kind][] => [
  [`${seat}.head`, head],
  [`${seat}.direction`, select(DIRECTIONS)],
  [`${seat}.length`, number()],
  [`${seat}.coiled`, toggle()],
  [`${seat}.body`, cells('5,4 4,4 4,5')],
];

const textsOf = (texts: object, prefix = ''): [string, Kind][] =>
  Object.entries(texts).flatMap(([name, value]) =>
    typeof value === 'string' ? [[prefix + name, text(value)]] : textsOf(value, `${name}.`),
  );

// Each table names every field of its type, so an option with no control does not compile.
const KEYS: Record<keyof KeyBindings, Kind> = {
  up: keyNames('ArrowUp KeyW'),
  down: keyNames('ArrowDown KeyS'),
  left: keyNames('ArrowLeft KeyA'),
  right: keyNames('ArrowRight KeyD'),
  start: keyNames('Space Enter'),
  pause: keyNames('Space p'),
  again: keyNames('r'),
  back: keyNames('Escape'),
  players: keySets,
};

const RULES: Record<keyof Rules | 'level', Entry> = {
  level: ['basics', select(...from('/levels', levels))],
  width: ['rules', number()],
  height: ['rules', number()],
  edges: ['rules', select(['solid', 'wrap'])],
  lives: ['rules', number()],
  winLength: ['rules', number()],
  timeLimit: ['rules', number()],
  foodCount: ['rules', number()],
  foodAt: ['rules', cells('9,8 12,3')],
  walls: ['rules', cells('8,2 8,3 8,4')],
  portals: ['rules', cellPairs('2,2 15,13')],
  seed: ['rules', text('', (typed) => (/^(0|[1-9]\d{0,14})$/.test(typed) ? Number(typed) : typed))],
  speed: [
    'start',
    {
      base: number(),
      add: number(),
      every: number(),
      by: select(['food', 'length']),
      min: number(),
      max: number(),
    },
  ],
  start: ['start', Object.fromEntries(SEATS.flatMap(startOf))],
  players: ['bots', select(['1', '2', '3', '4'], Number)],
  modes: ['basics', checkboxes(...from('/modes', MODES))],
};

const PROPS: Record<Exclude<keyof SnakeGameProps, 'rules'>, Entry> = {
  preset: ['basics', select(...from('/presets', PRESETS))],
  theme: ['basics', select(...from('/themes', themes))],
  locale: ['basics', select(...from('/locales', { zhHans, zhHant }))],
  caption: ['basics', lines()],
  motion: ['look', select(['smooth', 'step'])],
  fog: ['look', upTo(50)],
  dpad: ['look', select(['touch', 'always', 'never'])],
  className: ['look', text()],
  style: [
    'look',
    {
      maxWidth: number(),
      '--snake-field': color,
      '--snake-body': color,
      '--snake-food': color,
      '--snake-radius': number((pixels) => `${pixels}px`),
      '--snake-font': text('Georgia, serif'),
    },
  ],
  children: ['look', lines()],
  welcome: ['flow', toggle()],
  autoStart: ['flow', toggle()],
  startOn: ['flow', select(['click', 'key'])],
  returnAfter: ['flow', number()],
  turnBased: ['flow', toggle()],
  sound: ['flow', toggle()],
  soundEffects: ['flow', checkboxes(['eat', 'crash', 'win'])],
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
  attract: ['bots', toggle(() => bot('pilot', 'autopilot'))],
  ghost: ['bots', ghost],
  autoFocus: ['keys', toggle()],
  globalKeys: ['keys', toggle()],
  keys: ['keys', KEYS],
  strings: ['texts', Object.fromEntries(textsOf(en))],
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
];
