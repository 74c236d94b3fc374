import {
  type Check,
  each,
  fields,
  isObject,
  list,
  number,
  ofType,
  oneOf,
  only,
  record,
} from '@snakekit/core/checks';
import { englishGame } from '../locales/en';
import { checkTheme } from '../themes/checkTheme';
import { asError } from './callbacks';
import type { Ghost } from './ghost';
import { merge } from './merge';
import type { GameOptions, InnerOptions } from './options';

/** A frame costs more the further the light reaches. */
const MAX_FOG = 50;
/** A timer set for longer than about this rings at once. */
const MAX_DELAY_MS = 1e9;

const SWITCHES = 'welcome autoStart sound turnBased autoFocus globalKeys autoPlay loop';

/** React cannot show either of these as a child. */
const isComponentOrData = (value: unknown): boolean =>
  typeof value === 'function' || (isObject(value) && !('props' in value));

/** Relative addresses count. The browser's own parser decides, as it overlooks spaces and line breaks. */
export const isWebAddress = (href: unknown): boolean =>
  typeof href === 'string' &&
  // A browser would take this for a relative address, which nobody means by it.
  !/^\s*www\./i.test(href) &&
  URL.canParse(href, 'https://host') &&
  /^https?:$/.test(new URL(href, 'https://host').protocol);

function isLanguageTag(lang: unknown): boolean {
  try {
    return !!new Intl.Locale(lang as string);
  } catch {
    return false;
  }
}

/** An object with only these fields, of which the space-separated `needed` ones may not be left out. */
const needing =
  (checks: Record<string, Check>, needed: string): Check =>
  (value, field) => {
    fields(checks)(value, field);
    for (const name of needed.split(' ')) {
      checks[name]!((value as Record<string, unknown>)[name], `${field}.${name}`);
    }
  };

function createChecks(): Record<string, Check> {
  const anObject = only('an object', isObject);
  const string = ofType('string');
  const keyNames = list(string);
  const steering = each('up right down left turnLeft turnRight', keyNames);
  const languageTag = only('a language tag, such as "pt-BR"', isLanguageTag);
  const link = needing(
    {
      href: only('a relative address, or one that begins with https:// or http://', isWebAddress),
      text: string,
    },
    'href text',
  );
  function checkOfText(name: string, text: unknown): Check {
    const english = englishGame[name as keyof typeof englishGame];
    if (name === 'lang') return languageTag;
    if (isObject(english) && !('other' in english)) return record(string);
    const isPlural = isObject(text) && typeof english !== 'string';
    return isPlural ? needing(each('zero one two few many other', string), 'other') : string;
  }
  const texts: Check = (value, field) => {
    anObject(value, field);
    for (const [name, text] of Object.entries(value as object)) {
      if (text !== undefined) checkOfText(name, text)(text, `${field}.${name}`);
    }
  };
  const isBot = (value: unknown): boolean => !value || typeof value === 'function';

  return {
    ...each('preset rules style', anObject),
    ...each('locale strings', texts),
    ...each('caption storageKey className', string),
    ...each(SWITCHES, ofType('boolean')),
    ...each('attract nextRules onScore onGameOver onStatusChange onEvent onQuit onError', ofType('function')),
    logo: needing(each('src alt', string), 'src alt'),
    prize: needing({ ...each('text code', string), link }, 'text'),
    hide: list(oneOf('turnBased', 'best', 'hud', 'sound', 'fullscreen', 'points', 'frame', 'screens')),
    names: list((name, field) => name && string(name, field)),
    theme: checkTheme,
    motion: oneOf('smooth', 'step'),
    fog: number(0, MAX_FOG),
    startOn: oneOf('click', 'key'),
    returnAfter: number(0, MAX_DELAY_MS),
    dpad: oneOf('touch', 'always', 'never'),
    soundEffects: list(oneOf('eat', 'crash', 'win')),
    sounds: record(
      only('an address or a function', (value) => ['string', 'function'].includes(typeof value)),
    ),
    screens: fields(
      each(
        'start pause result',
        only('an element, such as <MyScreen />', (value) => !isComponentOrData(value)),
      ),
    ),
    keys: fields({
      ...steering,
      ...each('start pause again back undo', keyNames),
      players: list(needing(steering, 'up right down left')),
    }),
    bot: only('a function, or an array of them', (value) => [value].flat().every(isBot)),
    ghost: only('the result of createGhost', (value) => (value as Ghost).start),
  };
}

const CHECKS = /* @__PURE__ */ createChecks();

/** Options that are safe to use, with those of the preset filled in, but for its `rules`. */
export type Checked<Options = GameOptions> = Options & InnerOptions;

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
