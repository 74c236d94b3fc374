import { advance } from '../move/move';
import { checkRules } from '../rules/checkRules';
import { SnakeError } from '../rules/error';
import { createGame } from '../rules/game';
import { isSameJson } from '../rules/json';
import type { CheckedRules, Rules } from '../rules/rules';
import type { Game } from '../state/state';
import { createMeter, effortOfStart, effortOnceStarted, MAX_EFFORT } from './effort';
import { openEnvelope, type RefusalCode, reject, rejectDamaged } from './envelope';
import { type Field, type StoredFields, storedFields, USUAL } from './fields';
import { createReader, expectEnd, type Reader } from './reader';
import { readFields } from './readFields';
import { turnReader } from './readTurns';

export interface VerifyOptions {
  /** Lets turn-based games pass. They have no time pressure, so rank them on their own. Default `false`. */
  acceptTurnBased?: boolean;
  /** Lets a game pass in which a bot steered the first player. Default `false`. */
  acceptBot?: boolean;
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
      /** Game time, in which a move takes `1 / speed`. Pauses are no part of it. */
      seconds: number;
      /** Present only on a turn-based game that `acceptTurnBased` let through. */
      turnBased?: true;
      /** Present only on a bot's game that `acceptBot` let through. */
      bot?: true;
    }
  | {
      ok: false;
      error: string;
      /** `'invalid'` means that the fault is in the rules that you gave. */
      code: RefusalCode | 'invalid';
    };

/** Enough values for any seed. */
const SPARE_VALUES = 10_000;

function rejectField(stored: Field): never {
  const field = `rules.${stored === 'options' ? 'modes' : stored}`;
  reject('replay-other-rules', `The replay was made under other rules: ${field} differs.`, field);
}

/** Gives the rules with the replay's seed and version, once all else has proved to be the same. */
function matchRules(reader: Reader, format: number, given: Rules): CheckedRules {
  const rules = checkRules(given);
  const wanted = storedFields(rules);
  // A replay cannot make the reader build much more than the given rules are. No value is shorter than a character.
  let left = SPARE_VALUES + 2 * JSON.stringify(wanted).length;
  const found = readFields(reader, format, (count, field) => {
    left -= count;
    if (left < 0) rejectField(field);
  });
  const matches = (field: keyof StoredFields): boolean => {
    // The engine reads a seed as text, so 7 and '7' are the same game.
    if (field === 'seed') return given.seed === undefined || `${found.seed}` === `${wanted.seed}`;
    if (field === 'version' && !given.version) return true;
    return isSameJson(found[field], wanted[field]);
  };
  for (const [field] of USUAL) if (!matches(field)) rejectField(field);

  try {
    const { seed, version } = checkRules({ seed: found.seed, version: found.version } as Rules);
    return { ...rules, seed, version };
  } catch {
    return rejectDamaged();
  }
}

function rejectCostly(move: number): never {
  reject(
    'replay-too-costly',
    `The replay is too long for rules as costly as these: the limit on work was reached on move ${move}.`,
  );
}

/** A millisecond or two. */
const EFFORT_PER_STEP = 20_000;

/** Each turn is read as it is played, so a text that is refused early is never unpacked. */
function* playThrough(rules: CheckedRules, reader: Reader, moves: number): Generator<void, Game> {
  if (effortOfStart(rules) > MAX_EFFORT) rejectCostly(0);
  const game = createGame(rules);
  let effort = effortOnceStarted(game);
  const effortOfMove = createMeter(game);
  const nextTurn = turnReader(reader, rules.players);

  function playOneStep(): number {
    let spent = 0;
    while (game.tick < moves && spent < EFFORT_PER_STEP) {
      if (game.status !== 'playing') {
        reject(
          'replay-after-end',
          `The replay has moves after the end: it has ${moves}, and the game ended on move ${game.tick}.`,
        );
      }
      advance(game, nextTurn());
      spent += effortOfMove();
    }
    return spent;
  }

  while (game.tick < moves) {
    effort += playOneStep();
    if (effort > MAX_EFFORT) rejectCostly(game.tick);
    yield;
  }
  expectEnd(reader);
  return game;
}

function* judge(text: unknown, given: Rules, options?: VerifyOptions): Generator<void, Verdict> {
  const { version, turnBased, bots, moves, bytes } = openEnvelope(text);
  const reader = createReader(bytes);
  const rules = matchRules(reader, version, given);
  const bot = bots.includes(0);
  if (turnBased && !options?.acceptTurnBased) {
    reject(
      'replay-turn-based',
      'The replay is of a turn-based game, which passes only with the acceptTurnBased option.',
    );
  }
  if (bot && !options?.acceptBot) {
    reject('replay-bot', 'A bot steered the first player, which passes only with the acceptBot option.');
  }

  const { status, snakes, time } = yield* playThrough(rules, reader, moves);
  return {
    ok: true,
    status,
    score: snakes[0]!.score,
    ticks: moves,
    // To the microsecond, as sums of `1 / speed` fall just short of a whole second.
    seconds: Math.round(time * 1e6) / 1e6,
    ...(turnBased && { turnBased }),
    ...(bot && { bot }),
  };
}

/** A mode may throw anything, even a value that throws when it is read. */
function refusalOf(thrown: unknown): Verdict {
  try {
    const code = thrown instanceof SnakeError ? (thrown.code as RefusalCode | undefined) : undefined;
    return {
      ok: false,
      error: String((thrown as Error).message || thrown),
      code: code ?? 'replay-unplayable',
    };
  } catch {
    return { ok: false, error: 'The replay could not be played.', code: 'replay-unplayable' };
  }
}

/** `verifyReplay` in short steps, between which a server can let other work through. */
export function* verifyInSteps(
  text: unknown,
  rules: Rules,
  options?: VerifyOptions,
): Generator<void, Verdict> {
  try {
    return yield* judge(text, rules, options);
  } catch (thrown) {
    return refusalOf(thrown);
  }
}

/**
 * Plays a replay again under `rules` and gives its true result, or the reason to refuse it. It never throws.
 * Its work is limited, but for what your own modes do inside their hooks. Modes are compared by name and
 * options, and yours are the ones played. A replay of format 1 passes too, with that format's food.
 */
export function verifyReplay(text: unknown, rules: Rules, options?: VerifyOptions): Verdict {
  const steps = verifyInSteps(text, rules, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
