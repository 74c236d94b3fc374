import { createGame, SnakeError } from '@snakekit/core';
import { asError } from '../../runtime/callbacks';
import { type Check, isObject, list, number, object, only, refuse, type } from '../../themes/check';
import { checkTheme } from '../../themes/checkTheme';
import { measureOf, reaches, thresholdsOf } from './outcome';
import { stageRules } from './setup';
import type { Goal, Stage, Stars } from './stage';

const MAX_STAGES = 10_000;
const MAX_AMOUNT = 1e6;
const MAX_OPPONENTS = 3;
const MAX_FOG = 50;
const STRENGTHS = ['easy', 'medium', 'hard'];

const amount = only(
  `a whole number from 1 to ${MAX_AMOUNT}`,
  (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MAX_AMOUNT,
);

const text = only(
  'a text, or an object of texts by language that has `en`',
  (value) =>
    typeof value === 'string' ||
    (isObject(value) && 'en' in value && Object.values(value).every((each) => typeof each === 'string')),
);

/** An object with these fields and no others, of which only the `optional` may be left out. */
const fields =
  (required: Record<string, Check>, optional: Record<string, Check> = {}): Check =>
  (value, field) => {
    object({ ...required, ...optional })(value, field);
    for (const [key, check] of Object.entries(required)) {
      if ((value as Record<string, unknown>)[key] === undefined) check(undefined, `${field}.${key}`);
    }
  };

const goal: Check = (value, field) => {
  const tag = { type: type('string') };
  const goals: Record<Goal['type'], Check> = {
    eat: fields({ ...tag, count: amount }),
    score: fields({ ...tag, points: amount, seconds: amount }),
    survive: fields({ ...tag, seconds: amount }),
    duel: fields(tag, { points: amount }),
    solve: fields({ ...tag, count: amount, moves: amount }),
  };
  if (!isObject(value)) refuse(field, "an object, such as { type: 'eat', count: 5 }", value);
  const { type: name } = value as Goal;
  if (!Object.hasOwn(goals, name)) refuse(`${field}.type`, `one of ${Object.keys(goals).join(', ')}`, name);
  goals[name](value, field);
};

const stars: Check = (value, field) => {
  const marks = list(number(0, MAX_AMOUNT));
  object({ seconds: marks, moves: marks, score: marks, lives: marks })(value, field);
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

function checkStage(stage: Stage): void {
  fields(
    { id: only('a text that is not empty', (id) => typeof id === 'string' && id), title: text, goal },
    {
      intro: text,
      rules: only('an object', isObject),
      stars,
      world: fields({ title: text }, { theme: checkTheme }),
      theme: checkTheme,
      opponents,
      turnBased: type('boolean'),
      fog: number(0, MAX_FOG),
    },
  )(stage, 'stage');
  const rivals = stage.opponents?.length ?? 0;
  const { players = rivals + 1, modes = [] } = stage.rules ?? {};
  if (stage.goal.type === 'duel' && !rivals) refuse('stage.opponents', 'one or more for a duel', 'none');
  if (players !== rivals + 1) refuse('rules.players', 'left out, as `opponents` sets it', players);
  if (!Array.isArray(modes)) refuse('rules.modes', 'an array', modes);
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

/** Checks all but the rules, for which a board must be built. */
export function checkOutlines(stages: readonly Stage[]): void {
  if (!Array.isArray(stages) || !stages.length || stages.length > MAX_STAGES) {
    refuse('stages', `an array of 1 to ${MAX_STAGES} stages`, Array.isArray(stages) ? stages.length : stages);
  }
  const ids = new Set<string>();
  for (const [index, stage] of stages.entries()) {
    blaming(stage, index, () => {
      checkStage(stage);
      if (ids.has(stage.id)) refuse('stage.id', 'different for each stage', stage.id);
      ids.add(stage.id);
    });
  }
}

export function checkBoard(stage: Stage, index: number): void {
  blaming(stage, index, () => createGame(stageRules(stage)));
}

/** Throws a `SnakeError` that names the first bad stage and says what to change. */
export function checkStages(stages: readonly Stage[]): void {
  checkOutlines(stages);
  stages.forEach(checkBoard);
}
