// What the page and the server say to each other. `@snakekit/contest` bundles this file.
import type { Mode, Rules } from '@snakekit/core';
import { refuse } from '@snakekit/core/checks';
import * as builtIn from '@snakekit/core/modes';

/** A mode as JSON: its name, or its name and options. */
export type NamedMode = string | { name: string; options?: unknown };

export interface JsonRules extends Omit<Rules, 'modes'> {
  modes?: readonly NamedMode[];
}

/** Something that the form asks for besides a name. */
export interface Field {
  /** Heads its column in the export. */
  name: string;
  type: 'text' | 'email' | 'checkbox';
  label: string;
  required: boolean;
  /** Shown beside the label, such as to the terms. */
  link?: { href: string; text: string } | undefined;
}

export type Answers = Record<string, string | boolean>;

/** Equal scores share a rank. A hidden name is empty. */
export interface Row {
  rank: number;
  name: string;
  score: number;
}

/** The answer to `POST /games`. The id is also the seed, so a saved game needs nothing kept beside it. */
export interface Ticket {
  id: string;
  rules: JsonRules & { seed: string };
}

/** The answer to `PUT /games/:id`. The rank is that of the player's best score. */
export interface Receipt {
  score: number;
  rank: number;
  prize?: { code: string };
}

export interface Table {
  top: (Row & { you?: true })[];
  /** The player's own best. */
  own?: Omit<Row, 'name'> | undefined;
}

/** The answer to `POST /standing`: all that the page shows. */
export interface Standing {
  rules: JsonRules;
  fields: Field[];
  phase: 'soon' | 'open' | 'closed';
  /** In milliseconds since 1970. */
  opens?: number | undefined;
  closes?: number | undefined;
  /** Only where the host has accounts of its own. */
  signedIn?: boolean | undefined;
  /** Differs between contests and between accounts, so that a name or a consent is never carried over. */
  scope: string;
  /** The name that the host gives the player, who is then not asked for one. */
  name?: string | undefined;
  gamesLeft?: number | undefined;
  prize?:
    | {
        score: number;
        inStock: boolean;
        text?: string | undefined;
        link?: Field['link'];
        code?: string | undefined;
      }
    | undefined;
  timed: Table;
  turnBased: Table;
  /** Whether the game that was asked about can still count. */
  counts?: boolean | undefined;
}

export const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
export const LONGEST_NAME = 30;
export const LONGEST_ANSWER = 254;

/** Controls, direction marks and blank "letters". Joiners stay, as Persian and emoji need them. */
const UNSEEN = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu;

/** One line of what can be seen, with no tower of accents. It is empty if nothing can be seen. */
export function cleanText(text: string): string {
  const clean = text
    .replace(/[\t\n\r]/g, ' ')
    .replace(UNSEEN, '')
    .replace(/\s+/g, ' ')
    .normalize()
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .trim();
  return /[^\s\p{M}\p{Cf}]/u.test(clean) ? clean : '';
}

/** Finds each mode by its name, among `own` first. */
export function withModes({ modes = [], ...rules }: JsonRules, own: readonly Mode[] = []): Rules {
  const known: Mode[] = [...own, ...Object.values(builtIn)];
  const find = (named: NamedMode, index: number): Mode => {
    const { name, options } = typeof named === 'string' ? { name: named, options: undefined } : named;
    const mode =
      known.find((each) => each.name === name) ??
      refuse(`rules.modes[${index}]`, `one of ${known.map((each) => each.name).join(', ')}`, name);
    return options === undefined ? mode : { ...mode, options };
  };
  return { ...rules, modes: modes.map(find) };
}
