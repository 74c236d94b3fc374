import { checkRules } from '../rules/checkRules';
import { createGame } from '../rules/game';
import { advance } from '../move/move';
import type { CheckedRules, Rules } from '../rules/rules';
import type { Game } from '../state/state';
import { effortOfMove, MAX_EFFORT } from './effort';
import { openEnvelope, reject } from './envelope';
import { FIELDS, storedFields } from './format';
import { createReader, type Reader } from './reader';
import { readFields } from './readFields';
import { readTurns } from './readTurns';

export interface VerifyOptions {
  /** Lets turn-based games pass. They have no time pressure, so rank them on their own. Default `false`. */
  acceptTurnBased?: boolean;
}

export type Verdict =
  | {
      ok: true;
      /** `'playing'` if the replay stops before the game has ended. */
      status: Game['status'];
      /** That of the first player. */
      score: number;
      /** Moves made. */
      ticks: number;
      /** Present only on a turn-based game that `acceptTurnBased` let through. */
      turnBased?: true;
    }
  | { ok: false; error: string };

/** Enough values for any seed, and for every field that holds no list. */
const SPARE_VALUES = 10_000;
/** A cell is an item of its list, with two coordinates. */
const VALUES_PER_CELL = 3;

const rejectField = (index: number): never =>
  reject(`The replay was made under other rules: rules.${FIELDS[index]} differs.`);

/** An object equals the list of its values. */
function isSame(found: unknown, wanted: unknown): boolean {
  if (typeof found !== 'object' || typeof wanted !== 'object') return found === wanted;
  const [foundParts, wantedParts] = [Object.values(found!), Object.values(wanted!)];
  return (
    foundParts.length === wantedParts.length &&
    foundParts.every((part, index) => isSame(part, wantedParts[index]))
  );
}

/** More values than the given rules can hold, so that a replay cannot make the reader build more than they are. */
function mostValues({ start, foodAt, walls, portals, modes }: CheckedRules): number {
  let cells = foodAt.length + walls.length + 3 * portals.length;
  for (const each of start) if ('body' in each) cells += each.body.length;
  return SPARE_VALUES + VALUES_PER_CELL * cells + JSON.stringify(modes.map((mode) => mode.name)).length;
}

/** Gives the replay's seed, once all its rules have proved to be the given ones. */
function matchRules(reader: Reader, rules: CheckedRules, anySeed: boolean): Rules['seed'] {
  let left = mostValues(rules);
  const found = readFields(reader, (count, field) => {
    if ((left -= count) < 0) rejectField(field);
  });
  const seedField = FIELDS.indexOf('seed');
  const seed = found[seedField] as Rules['seed'];
  storedFields(rules).forEach((wanted, field) => {
    // The engine reads a seed as text, so 7 and '7' are the same game.
    const same = field === seedField ? anySeed || `${seed}` === `${wanted}` : isSame(found[field], wanted);
    if (!same) rejectField(field);
  });
  return seed;
}

function play(text: unknown, given: Rules, options?: VerifyOptions): Verdict {
  const { turnBased, moves, bytes } = openEnvelope(text);
  const rules = checkRules(given);
  const reader = createReader(bytes);
  const seed = matchRules(reader, rules, given.seed === undefined);
  if (turnBased && !options?.acceptTurnBased) {
    reject('The replay is of a turn-based game, which passes only with the acceptTurnBased option.');
  }

  const turns = readTurns(reader, rules.players, moves);
  const game = createGame({ ...rules, seed });
  let effort = 0;
  while (game.tick < moves) {
    if (game.status !== 'playing') {
      reject(`The replay has moves after the end: it has ${moves}, and the game ended on move ${game.tick}.`);
    }
    advance(game, turns[game.tick]);
    if ((effort += effortOfMove(game)) > MAX_EFFORT) {
      reject(
        `The replay is too long for rules as costly as these: the limit on work was reached on move ${game.tick}.`,
      );
    }
  }
  const verdict = { ok: true, status: game.status, score: game.snakes[0]!.score, ticks: moves } as const;
  return turnBased ? { ...verdict, turnBased } : verdict;
}

/** A mode may throw anything, even a value that throws when it is read. */
function reasonOf(thrown: unknown): string {
  try {
    return String((thrown as Error).message || thrown);
  } catch {
    return 'The replay could not be played.';
  }
}

/** Plays a replay again under `rules` and gives its true result, or the reason to refuse it. It never throws. */
export function verifyReplay(text: unknown, rules: Rules, options?: VerifyOptions): Verdict {
  try {
    return play(text, rules, options);
  } catch (thrown) {
    return { ok: false, error: reasonOf(thrown) };
  }
}
