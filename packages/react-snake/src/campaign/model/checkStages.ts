import { createGame, SnakeError } from '@snakekit/core';
import {
  type Check,
  each,
  fields,
  isObject,
  list,
  number,
  ofType,
  only,
  refuse,
  whole,
} from '@snakekit/core/checks';
import { asError } from '../../runtime/callbacks';
import { checkTheme } from '../../themes/checkTheme';
import { measureOf, reaches, thresholdsOf, verifyAttempt } from './outcome';
import { stageRules } from './setup';
import type { Goal, Stage, Stars } from './stage';

const MAX_STAGES = 10_000;
const MAX_AMOUNT = 1e6;
const MAX_OPPONENTS = 3;
const MAX_FOG = 50;
const STRENGTHS = ['easy', 'medium', 'hard'];

const amount: Check = (value, field) => whole(1, MAX_AMOUNT)(value, field);

const text: Check = (value, field) =>
  only(
    'a text, or an object of texts by language that has `en`',
    (value) =>
      typeof value === 'string' ||
      (isObject(value) && 'en' in value && Object.values(value).every((each) => typeof each === 'string')),
  )(value, field);

/** An object with these fields and no others, of which only the `optional` may be left out. */
const needing =
  (required: Record<string, Check>, optional: Record<string, Check> = {}): Check =>
  (value, field) => {
    fields({ ...required, ...optional })(value, field);
    for (const [key, check] of Object.entries(required)) {
      if ((value as Record<string, unknown>)[key] === undefined) check(undefined, `${field}.${key}`);
    }
  };

const goal: Check = (value, field) => {
  const tag = { type: ofType('string') };
  const goals: Record<Goal['type'], Check> = {
    eat: needing({ ...tag, count: amount }),
    score: needing({ ...tag, points: amount, seconds: amount }),
    survive: needing({ ...tag, seconds: amount }),
    duel: needing(tag, { points: amount }),
    solve: needing({ ...tag, count: amount, moves: amount }),
  };
  if (!isObject(value)) refuse(field, "an object, such as { type: 'eat', count: 5 }", value);
  const { type: name } = value as Goal;
  if (!Object.hasOwn(goals, name)) refuse(`${field}.type`, `one of ${Object.keys(goals).join(', ')}`, name);
  goals[name](value, field);
};

const stars: Check = (value, field) => {
  const marks = list(number(0, MAX_AMOUNT));
  fields(each('seconds moves score lives', marks))(value, field);
  if (Object.keys(value as Stars).length !== 1 || thresholdsOf(value as Stars)?.length !== 2) {
    refuse(field, 'one measure with two marks, such as { seconds: [30, 20] }', JSON.stringify(value));
  }
  const measure = measureOf(value as Stars);
  const [two, three] = thresholdsOf(value as Stars);
  if (!reaches(measure, three, two)) {
    refuse(
      `${field}.${measure}`,
      'the mark for two stars, then the harder one for three',
      `${two}, ${three}`,
    );
  }
};

const opponents: Check = (value, field) => {
  const isRival = (rival: unknown): boolean =>
    typeof rival === 'function' || STRENGTHS.includes(rival as string);
  list(only(`a bot, or one of ${STRENGTHS.join(', ')}`, isRival))(value, field);
  const { length } = value as unknown[];
  if (length > MAX_OPPONENTS) refuse(field, `${MAX_OPPONENTS} at most`, length);
};

const theme: Check = (value) => once(passed.themes, value, checkTheme);

function checkStage(stage: Stage): void {
  needing(
    { id: only('a text that is not empty', (id) => typeof id === 'string' && id), title: text, goal },
    {
      intro: text,
      rules: only('an object', isObject),
      stars,
      world: needing({ title: text }, { theme }),
      theme,
      opponents,
      turnBased: ofType('boolean'),
      fog: number(0, MAX_FOG),
      ghost: ofType('string'),
    },
  )(stage, 'stage');
  const rivals = stage.opponents?.length ?? 0;
  const { players = rivals + 1, modes = [] } = stage.rules ?? {};
  if (stage.goal.type === 'duel' && !rivals) refuse('stage.opponents', 'one or more for a duel', 'none');
  if (players !== rivals + 1) refuse('rules.players', 'left out, as `opponents` sets it', players);
  if (!Array.isArray(modes)) refuse('rules.modes', 'an array', modes);
  const unknown = modes.find((mode) => typeof mode === 'string');
  if (unknown) refuse('rules.modes', 'modes, or the names of built-in ones', unknown);
  const { timeLimit = Infinity } = createGame(stageRules(stage)).rules;
  if (stage.goal.type === 'survive' && timeLimit <= stage.goal.seconds) {
    refuse('rules.timeLimit', `longer than the ${stage.goal.seconds} seconds to survive`, timeLimit);
  }
  if (stage.ghost) verifyAttempt(stageRules(stage), stage.ghost);
}

function blaming(stage: Stage, index: number, check: () => void): void {
  try {
    check();
  } catch (thrown) {
    const { message, code = 'invalid', field = 'stage' } = asError(thrown) as SnakeError;
    const name = stage?.id && typeof stage.id === 'string' ? `"${stage.id}"` : `number ${index + 1}`;
    throw new SnakeError(`Stage ${name}: ${message}`, { code, field, cause: thrown });
  }
}

/** Stages and themes that have passed, so that a parent's render costs only what it wrote anew. */
const passed = { stages: /* @__PURE__ */ new WeakSet(), themes: /* @__PURE__ */ new WeakSet() };

function once<Value>(good: WeakSet<object>, value: Value, check: (value: Value) => void): void {
  if (good.has(value as object)) return;
  check(value);
  good.add(value as object);
}

/** Throws a `SnakeError` that names the first bad stage. */
export function checkCampaign(stages: readonly Stage[]): void {
  if (!Array.isArray(stages) || !stages.length || stages.length > MAX_STAGES) {
    refuse('stages', `an array of 1 to ${MAX_STAGES} stages`, Array.isArray(stages) ? stages.length : stages);
  }
  const ids = new Set<string>();
  for (const [index, stage] of stages.entries()) {
    blaming(stage, index, () => {
      once(passed.stages, stage, checkStage);
      if (ids.has(stage.id)) refuse('stage.id', 'different for each stage', stage.id);
      ids.add(stage.id);
    });
  }
}
