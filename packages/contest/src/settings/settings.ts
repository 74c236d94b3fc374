import { type Check, list, number, object, ofType, oneOf, only, refuse, whole } from '@snakekit/core/checks';
import type { Field } from '../protocol';
import { checkCalendar } from './calendar';
import { checkRules } from './rules';

/** The export has these columns of its own. */
export const OWN_COLUMNS = ['table', 'rank', 'score', 'name', 'hidden', 'code', 'time', 'player', 'replay'];

/** Two hundred pupils behind one address, who each start a game every ten seconds. */
const GAMES_PER_MINUTE = 1200;
const REQUESTS_PER_GAME = 10;
const MOST_CODES = 1e7;

const count = whole(1, 1e9);

const matching = (pattern: RegExp, accepted: string): Check<string> =>
  only(accepted, (value) => typeof value === 'string' && pattern.test(value));

const text = matching(/\S/, 'some text');
const word = matching(/^\p{L}[\p{L}\d_-]{0,39}$/u, 'one word, such as "email"');
const address = matching(/^(https?:\/)?\//i, 'an address that starts with https://, http:// or /');
const codesFile = matching(/\S/, 'the name of a file of codes, or an array of codes');

const checkLink = object((_, link, name) => ({
  href: address(link.href, `${name}.href`),
  text: text(link.text, `${name}.text`),
}));

const checkPrize = object((field, { score, codes }, name) => ({
  score: count(score, `${name}.score`),
  codes: (Array.isArray(codes) ? list(text, 1, MOST_CODES) : codesFile)(codes, `${name}.codes`),
  text: field('text', text),
  link: field('link', checkLink),
}));

const checkField: Check<Field> = object((field, input, name) => ({
  name: word(input.name, `${name}.name`),
  type: field('type', oneOf('text', 'email', 'checkbox'), 'text' as const),
  label: text(input.label, `${name}.label`),
  required: field('required', ofType<boolean>('boolean'), false),
  link: field('link', checkLink),
}));

const checkFields: Check<Field[]> = (value, field) => {
  const fields = list(checkField, 0, 20)(value, field);
  const taken = [...OWN_COLUMNS];
  for (const [index, { name }] of fields.entries()) {
    if (taken.includes(name) || name in {}) {
      refuse(`${field}[${index}].name`, `none of ${taken.join(', ')}`, name);
    }
    taken.push(name);
  }
  return fields;
};

const checkLimits = object((field) => {
  const gamesPerMinute = field('gamesPerMinute', count, GAMES_PER_MINUTE);
  const requests = REQUESTS_PER_GAME * Math.max(gamesPerMinute, GAMES_PER_MINUTE);
  return {
    gamesPerDay: field('gamesPerDay', count),
    gamesPerMinute,
    requestsPerMinute: field('requestsPerMinute', count, requests),
  };
});

const checkOrigin: Check<string> = (value, field) => {
  const url = URL.parse(
    matching(/^https?:\/\/[^*]+$/i, 'an origin, such as "https://shop.example"')(value, field),
  );
  return url?.pathname === '/' ? url.origin : refuse(field, 'an origin, which has no path', value);
};

const checkEachField = object((field, { rules, opens, closes, timeZone, limits = {} }) => ({
  rules: checkRules(rules),
  opens,
  closes,
  graceMinutes: field('graceMinutes', number(0, 1e5), 60),
  timeZone,
  prize: field('prize', checkPrize),
  fields: field('fields', checkFields, [] as Field[]),
  limits: checkLimits(limits, 'settings.limits'),
  origins: field('origins', list(checkOrigin, 0, 1000), [] as string[]),
  proxies: field('proxies', whole(0, 10), 0),
  page: field('page', text),
}));

/** Fills in the defaults, or throws an error that names the field at fault. It reads no file. */
export function checkSettings(given: unknown) {
  const { opens, closes, timeZone, ...settings } = checkEachField(given, 'settings');
  return { ...settings, calendar: checkCalendar({ opens, closes, timeZone }) };
}

export type Settings = ReturnType<typeof checkSettings>;
