// What a browser keeps of one contest.
import { isObject } from '@snakekit/core/checks';
import type { Reader } from '../storage/store';
import { type Answers, UUID } from './protocol';

export interface Details {
  /** The `scope` of the standing under which they were given. */
  scope: string;
  name: string;
  fields: Answers;
  /** The server did not accept them, so the form shows them again. */
  refused?: boolean;
}

export interface WaitingScore {
  id: string;
  scope: string;
  replay: string;
}

export interface Kept {
  player?: string | undefined;
  details?: Details | undefined;
  /** The `scope` in which a score has counted. If the server then has none, the player was erased. */
  countedIn?: string | undefined;
  /** Names the request for a game that has not begun yet, so that asking again spends no second game. */
  request?: string | undefined;
  /** Finished games that the server has not answered, oldest first. */
  waiting: WaitingScore[];
  /** The last game was refused for good. */
  uncounted?: boolean | undefined;
}

const hasTexts = (value: unknown, ...names: string[]): boolean =>
  isObject(value) && names.every((name) => typeof Reflect.get(value, name) === 'string');

export const readKept: Reader<Kept> = (stored, noteDamage) => {
  function sound<T>(value: unknown, isSound: boolean): T | undefined {
    if (isSound) return value as T;
    if (value !== undefined) noteDamage();
  }
  const uuid = (value: unknown) => sound<string>(value, typeof value === 'string' && UUID.test(value));
  const { player, request, details, waiting } = stored;
  return {
    ...stored,
    player: uuid(player),
    request: uuid(request),
    details: sound(details, hasTexts(details, 'scope', 'name') && isObject((details as Details).fields)),
    waiting: (sound<unknown[]>(waiting, Array.isArray(waiting)) ?? []).flatMap(
      (score) => sound<WaitingScore>(score, hasTexts(score, 'id', 'scope', 'replay')) ?? [],
    ),
  };
};

/** `crypto.randomUUID` is missing over plain HTTP, as on a school's network. */
export function randomUuid(): string {
  const digit = (): number => crypto.getRandomValues(new Uint8Array(1))[0]! % 16;
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => digit().toString(16));
}
