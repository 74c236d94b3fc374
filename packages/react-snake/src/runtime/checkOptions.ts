import { DIRECTIONS } from '@snakekit/core/board';
import { isObject, number, ofType, oneOf } from '@snakekit/core/checks';
import { englishGame } from '../locales/en';
import { type Check, each, list, object, only } from '../themes/check';
import { checkTheme } from '../themes/checkTheme';
import { asError } from './callbacks';
import type { Ghost } from './ghost';
import { merge } from './merge';
import type { GameOptions } from './options';

/** A frame costs more the further the light reaches. */
const MAX_FOG = 50;
/** A timer set for longer than about this rings at once. */
const MAX_DELAY_MS = 1e9;

const SWITCHES = 'welcome autoStart sound turnBased autoFocus globalKeys autoPlay';

/** React cannot show either of these as a child. */
const isComponentOrData = (value: unknown): boolean =>
  typeof value === 'function' || (isObject(value) && !('props' in value));

function createChecks(): Record<string, Check> {
  const anObject = only('an object', isObject);
  const string = ofType('string');
  const keyNames = list(string);
  const steering = each(DIRECTIONS.join(' '), keyNames);
  const everyDirection: Check = (value, field) => {
    object(steering)(value, field);
    for (const name of DIRECTIONS) keyNames((value as Record<string, unknown>)[name], `${field}.${name}`);
  };
  const texts: Check = (value, field) => {
    anObject(value, field);
    for (const [name, text] of Object.entries(value as object)) {
      const isTable = isObject(englishGame[name as keyof typeof englishGame]);
      if (text !== undefined) (isTable ? object(string) : string)(text, `${field}.${name}`);
    }
  };
  const isBot = (value: unknown): boolean => !value || typeof value === 'function';

  return {
    ...each('preset rules style', anObject),
    ...each('locale strings', texts),
    ...each('caption storageKey className', string),
    ...each(SWITCHES, ofType('boolean')),
    ...each('attract nextRules onScore onGameOver onStatusChange onEvent onQuit onError', ofType('function')),
    theme: checkTheme,
    motion: oneOf('smooth', 'step'),
    fog: number(0, MAX_FOG),
    startOn: oneOf('click', 'key'),
    returnAfter: number(0, MAX_DELAY_MS),
    dpad: oneOf('touch', 'always', 'never'),
    soundEffects: list(oneOf('eat', 'crash', 'win')),
    sounds: object(
      only('an address or a function', (value) => ['string', 'function'].includes(typeof value)),
    ),
    screens: object(
      each(
        'start pause result',
        only('an element, such as <MyScreen />', (value) => !isComponentOrData(value)),
      ),
    ),
    keys: object({ ...steering, ...each('start pause again back', keyNames), players: list(everyDirection) }),
    bot: only('a function, or an array of them', (value) => [value].flat().every(isBot)),
    ghost: only('the result of createGhost', (value) => (value as Ghost).start),
  };
}

const CHECKS = /* @__PURE__ */ createChecks();

/** Options that are safe to use, with those of the preset filled in, but for its `rules`. */
export type Checked<Options = GameOptions> = Options & {
  /** What is wrong with the first bad prop. */
  fault?: Error | undefined;
};

/** A blank value that switches off what a preset has switched on. */
function isOff(name: string, value: unknown): boolean {
  if (name === 'fog' || name === 'returnAfter') return value === 0 || value === false;
  if (name === 'caption') return value === '' || value === false;
  return value === false && SWITCHES.split(' ').includes(name);
}

function withoutBad<Options extends object>(options: Options, prefix = ''): Checked<Options> {
  const good: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options)) {
    // What `condition && value` leaves behind counts as left out.
    const isBlank = !value && !Number.isNaN(value);
    try {
      if (!isBlank && Object.hasOwn(CHECKS, name)) CHECKS[name]!(value, prefix + name);
      if (!isBlank || isOff(name, value)) good[name] = value;
    } catch (thrown) {
      good.fault ??= asError(thrown);
    }
  }
  return good as Checked<Options>;
}

/** Catches the slips that plain JavaScript allows, such as `theme="neon"`. The engine checks the rules. */
export function checkOptions<Options extends GameOptions>(props: Options): Checked<Options> {
  const own = withoutBad(props);
  if (!own.preset) return own;
  const preset = withoutBad(own.preset, 'preset.');
  return {
    ...merge(preset as Checked<Options>, own),
    preset,
    rules: own.rules,
    strings: merge(preset.strings, own.strings),
    keys: merge(preset.keys, own.keys),
  };
}

export const findBadOption = (options: GameOptions): Error | undefined => checkOptions(options).fault;
