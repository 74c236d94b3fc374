import type { Preset, Rules, SnakeGameProps } from '@snakekit/react-snake';
import { tryProps } from '@snakekit/react-snake/trial';
import { type Expression, type Fields, type Named, over, valueOf } from '../code/expression';
import { attempt } from '../model/attempt';
import type { Params } from '../model/route';
import { type Control, CONTROLS } from './controls';
import { keyProblems } from './keys';
import { addToLevel, overlapsWithLevel } from './level';
import { Problem, type Problems } from './problem';
import { colorProblems } from './studio/contrast';
import { listFoods } from './studio/foods';
import { completePrize } from './studio/prize';

/** The props that have a default other than off. */
const DEFAULTS = { motion: 'smooth', dpad: 'touch', soundEffects: ['eat', 'crash', 'win'] };

/** The controls of a seat are in use only while someone sits there, and `keepLevel` and `version` only while they matter. */
export function isInUse({ path }: Control, values: Params): boolean {
  if (path === 'rules.keepLevel') return overlapsWithLevel(values).length > 0;
  if (path === 'rules.version') return !!values['rules.seed'];
  const [, seat = 0] = /^(?:bot|names|rules\.start)\.(\d)/.exec(path) ?? [];
  return Number(seat) < (Number(values['rules.players']) || 1);
}

function put(fields: Fields, [name, ...rest]: string[], value: Expression): void {
  fields[name!] = rest.length ? (fields[name!] ?? {}) : value;
  if (rest.length) put(fields[name!] as Fields, rest, value);
}

/** One value per seat, up to the last that has one. A first seat alone needs no list. */
function bySeat(seats: Fields, make: (own: Expression, seat: number) => Expression): Expression {
  const length = Number(Object.keys(seats).at(-1)) + 1;
  const list = Array.from({ length }, (_, seat) => make(seats[seat], seat));
  return length > 1 ? list : list[0];
}

/** A start or a speed curve replaces the preset's or level's whole, so what was not changed is written out. */
function completeRules(rules: Fields, preset: Preset): void {
  const base = { ...preset.rules, ...(valueOf(rules.level) as Rules) } as Fields;
  if (rules.start) {
    rules.start = bySeat(rules.start as Fields, (given, seat) => {
      const own = given as Fields | undefined;
      return own?.body ? { body: own.body } : { ...([base.start].flat()[seat] as Fields), ...own };
    });
  }
  if (rules.speed) {
    const { base: steady, ...curve } = rules.speed as Fields;
    const before = typeof base.speed === 'number' ? { base: base.speed } : (base.speed as Fields);
    rules.speed = Object.keys(curve).length ? { ...before, ...(rules.speed as Fields) } : steady;
  }
}

/** A body says all of a start. */
function fieldsBesideBody(values: Params): Problems {
  const isBeside = (path: string): boolean => {
    const [, start] = /^(rules\.start\.\d)\.(?!body)/.exec(path) ?? [];
    return !!values[path] && !!values[`${start}.body`];
  };
  const paths = Object.keys(values).filter(isBeside);
  return Object.fromEntries(paths.map((path) => [path, new Problem((say) => say.besideBody)]));
}

/** Drops each field without which `holds` is still true. The others keep their order. */
function prune(fields: Fields, holds: () => boolean): void {
  for (const [name, value] of Object.entries(fields)) {
    delete fields[name];
    if (!holds()) fields[name] = value;
  }
}

/** Drops each rule, and each field of a start, a curve or a food, without which the component makes the same game. */
function shortenRules({ level, ...rules }: Fields, preset: Preset): Expression {
  const whole = (): Fields => over(level as Named, rules);
  const meaning = (): string | undefined =>
    JSON.stringify(tryProps({ preset, rules: valueOf(whole()) as Rules }).game?.rules);
  const wanted = meaning();
  for (const fields of wanted ? [rules.start, rules.speed, rules.foods, rules].flat() : []) {
    if (typeof fields === 'object') prune(fields as Fields, () => meaning() === wanted);
  }
  return Object.keys(rules).length ? whole() : level;
}

export interface Composed {
  /** The fewest props that give what the controls say. */
  props: Fields;
  /** The studio's colours and pictures, which `dress` turns into props. */
  brand: Fields;
  /** A control whose text cannot be read is left out of the props. */
  problems: Problems;
}

export function compose(values: Params): Composed {
  const read: Fields = {};
  const problems = keyProblems(values);
  for (const control of CONTROLS) {
    const typed = values[control.path];
    if (!typed || !isInUse(control, values)) continue;
    const [value, error] = attempt(() => control.read(typed));
    if (error) problems[control.path] = error;
    else put(read, control.path.split('.'), value);
  }

  const { brand = {}, ...props } = read as Fields & { brand?: Fields };
  const preset = (valueOf(props.preset) ?? {}) as Preset;
  const { keepLevel, foods, ...rules } = (props.rules ?? {}) as Fields;
  const listed = listFoods(foods as Fields, brand.foods as Fields);
  if (listed.foods.length) rules.foods = listed.foods;
  completeRules(rules, preset);
  Object.assign(
    problems,
    listed.problems,
    addToLevel(rules, values, !!keepLevel),
    fieldsBesideBody(values),
    completePrize(props),
    colorProblems(props, brand),
    // What cannot be read is the cause of whatever else is missing there.
    { ...problems },
  );
  if (props.rules) props.rules = shortenRules(rules, preset);
  if (props.bot) props.bot = bySeat(props.bot as Fields, (own) => own);
  if (props.names) props.names = [bySeat(props.names as Fields, (own) => own ?? '')].flat();

  const given: Record<string, unknown> = { ...DEFAULTS, ...preset, rules: undefined };
  for (const [name, value = false] of Object.entries(props)) {
    if (JSON.stringify(value) === JSON.stringify(given[name] ?? false)) delete props[name];
  }
  return { props, brand: { ...brand, foods: listed.pictures }, problems };
}

/** The game that the component would start under these props, or why it refuses them. */
export const tryGame = (props: Fields) => tryProps(valueOf(props) as SnakeGameProps);

/** What a control stands at while it is left alone, as the preset, the level or the library has it. */
export function inheritedBy(props: Fields): (path: string) => unknown {
  const { preset } = valueOf(props) as { preset?: Preset };
  const { game } = tryGame(props);
  const rules = game && {
    ...game.rules,
    seed: undefined,
    speed: typeof game.rules.speed === 'number' ? { base: game.rules.speed } : game.rules.speed,
  };
  const all = { ...DEFAULTS, ...preset, rules };
  return (path) =>
    path.split('.').reduce<unknown>((value, name) => (value as Fields | undefined)?.[name], all);
}
