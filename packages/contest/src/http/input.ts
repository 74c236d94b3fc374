import { isObject } from '@snakekit/core/checks';
import { type Answers, cleanText, type Field, LONGEST_ANSWER, LONGEST_NAME, UUID } from '../protocol';
import { Refusal } from './refusal';

export type Body = Record<string, unknown>;

/** No stricter than a browser's own check of the input. */
const EMAIL = /^[^\s@]+@[^\s@]+$/;

export async function readBody(request: { json(): Promise<unknown> }): Promise<Body> {
  const body = await request.json().catch(() => undefined);
  if (isObject(body)) return body as Body;
  throw new Refusal(400, 'bad-body', 'The body must be a JSON object.');
}

export function checkUuid(value: unknown, field: 'player' | 'request'): string {
  if (typeof value === 'string' && UUID.test(value)) return value.toLowerCase();
  throw new Refusal(400, `bad-${field}`, `${field} must be a UUID.`);
}

export function checkName(value: unknown): string {
  const name = typeof value === 'string' ? cleanText(value) : '';
  if (name && [...name].length <= LONGEST_NAME) return name;
  throw new Refusal(400, 'bad-name', `name must have 1 to ${LONGEST_NAME} visible characters.`);
}

function checkAnswer({ name, type, required }: Field, value: unknown): string | boolean {
  const refuse = (accepted: string): never => {
    throw new Refusal(400, 'bad-field', `fields.${name} must be ${accepted}.`);
  };
  if (type === 'checkbox') {
    if (required && value !== true) refuse('true');
    return value === undefined || typeof value === 'boolean' ? !!value : refuse('true or false');
  }
  const text = value === undefined || typeof value === 'string' ? cleanText(value ?? '') : refuse('text');
  if (required && !text) refuse('filled in');
  if ([...text].length > LONGEST_ANSWER) refuse(`at most ${LONGEST_ANSWER} characters long`);
  return type === 'email' && text && !EMAIL.test(text) ? refuse('an email address') : text;
}

/** Keeps only what the settings ask for. */
export function checkAnswers(fields: Field[], given: unknown): Answers {
  const answers = (isObject(given) ? given : {}) as Body;
  return Object.fromEntries(fields.map((field) => [field.name, checkAnswer(field, answers[field.name])]));
}
