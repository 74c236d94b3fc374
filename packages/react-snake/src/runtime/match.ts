import { advance, type Bot, type Direction, type Game, type Rules } from '@snakekit/core';
import { directionOf, hashText, type Heading, headingOf, lookAhead, type Snake } from '@snakekit/core/board';
import { refuse } from '@snakekit/core/checks';
import { createRecorder, rulesIdOf } from '@snakekit/core/replay';
import { createFittedGame } from './fitRules';
import type { Race } from './ghost';
import { merge } from './merge';
import type { GameOptions } from './options';
import { lettersOf, logTurns, MAX_LOGGED_MOVES, readTurns, type TurnLog } from './turnLog';

/** One game, with all that lives exactly as long as it does. */
export interface Match {
  readonly game: Game;
  /** The options that it was made from. */
  readonly options: GameOptions;
  readonly race: Race | undefined;
  /** The ghost's game, as far as it has come. */
  ghost: Game | undefined;
  /** What `nextRules` gave for this game. */
  readonly issued: Rules | undefined;
  /** The rules have a seed of their own. */
  readonly isSeeded: boolean;
  /** Names the rules among the best scores. A seed of the `rules` prop is part of them; no other seed is. */
  readonly rulesId: string;
  /** Names the rules and the ghost as the props gave them, which is how a stored game is found again. */
  setupId: string;
  /** Tells this game from others under the same rules. It is set when the game begins. */
  id: string;
  /** The turns that each seat has asked for and not yet made. */
  readonly queues: Heading[][];
  /** The turns of the move at hand, one per seat. */
  readonly turns: (Direction | undefined)[];
  readonly log: TurnLog;
  /** The seats that a bot has steered on any move. */
  botSeats: number[];
  /** A key, not the clock, has made a move. */
  turnBased: boolean;
  /** The easiest fog that it was played in, where 0 is none. */
  fog: number;
  /** The best score as it stood when it began. */
  bestBefore: number;
  readonly firstSpeed: number;
  /** How many times faster than its rules the clock runs. It differs from 1 only while no person plays. */
  tempo: number;
}

/** A turn that a mode puts off for more moves than this would come as a surprise. */
const LONGEST_DELAY = 3;

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const freshId = (): string => freshSeed().toString(36);

export const idOf = (value: unknown): string => (hashText(JSON.stringify(value)) >>> 0).toString(36);

export function createMatch(options: GameOptions, seed: number | string, issued?: Rules): Match {
  const race = options.ghost?.start();
  const preset = (!race && options.preset?.rules) || {};
  const own = race?.rules ?? options.rules;
  const game = createFittedGame(merge<Rules>({ seed }, preset), merge(own, issued));
  const givenSeed = own?.seed ?? preset.seed;
  const rulesId = rulesIdOf(game.rules, givenSeed);
  return {
    game,
    options,
    race,
    ghost: race?.follow(0),
    issued,
    isSeeded: givenSeed !== undefined,
    rulesId,
    setupId: race ? idOf(options.ghost!.replay) : rulesId,
    id: '',
    queues: game.rules.start.map(() => []),
    turns: game.rules.start.map(() => undefined),
    log: { text: '', latest: [] },
    botSeats: [],
    turnBased: false,
    fog: 0,
    bestBefore: 0,
    firstSpeed: game.speed,
    tempo: 1,
  };
}

export function botAt(bots: GameOptions['bot'], seat: number): Bot | undefined {
  if (typeof bots === 'function') return seat === 0 ? bots : undefined;
  return bots?.[seat] || undefined;
}

/** The seats that people play. */
export const personSeatsOf = ({ queues }: Match, bots: GameOptions['bot']): number[] =>
  [...queues.keys()].filter((seat) => !botAt(bots, seat));

/** One person has played it alone, with no ghost to show the way, so its score can be a best. */
export const isSolo = ({ queues, race, botSeats }: Match): boolean =>
  queues.length === 1 && !race && !botSeats.length;

/** Whether a mode holds the snake straight for now, as a gate does, and allows the turn soon after. */
function isDelayed(game: Game, snake: Snake, heading: Heading): boolean {
  let move = lookAhead(game, snake, heading);
  for (let delay = 0; delay < LONGEST_DELAY; delay++) {
    if (move.heading === heading || move.heading !== move.came || move.stop) return false;
    move = lookAhead(game, snake, heading, move);
    if (move.heading === heading) return true;
  }
  return false;
}

function askBot(match: Match, seat: number, bot: Bot): Direction | undefined {
  if (!match.botSeats.includes(seat)) match.botSeats.push(seat);
  const turn = bot(match.game, seat);
  if (!turn || headingOf(turn) >= 0) return turn;
  if (Object(turn).then) refuse('bot', 'a function that answers at once, not an async one', 'a promise');
  return refuse('bot', 'a function that gives up, down, left, right or nothing', turn);
}

function turnOf(match: Match, seat: number, bot: Bot | undefined): Direction | undefined {
  const snake = match.game.snakes[seat]!;
  const queue = match.queues[seat]!;
  const queued = queue.shift();
  if (!snake.lives) return undefined;
  if (bot) return askBot(match, seat, bot);
  if (queued === undefined) return undefined;
  // In turn-based play each key is a move, so no key is early.
  if (!match.turnBased && isDelayed(match.game, snake, queued)) queue.unshift(queued);
  return directionOf(queued);
}

/** Asks each seat for its turn, and makes the move. */
export function playMove(match: Match, bots: GameOptions['bot']): void {
  const { game, queues, turns } = match;
  for (let seat = 0; seat < turns.length; seat++) turns[seat] = turnOf(match, seat, botAt(bots, seat));
  const events = advance(game, turns);
  if (game.tick <= MAX_LOGGED_MOVES) logTurns(match.log, turns);
  match.ghost = match.race?.follow(game.time);
  for (const event of events) {
    // Keys pressed for the old body make no sense for the new one.
    if (event.type === 'crash') queues[game.snakes[event.snake]!.seat] = [];
  }
}

export function replayOf({ game, log, turns, turnBased, botSeats }: Match): string | undefined {
  if (game.tick > MAX_LOGGED_MOVES) return undefined;
  const recorder = createRecorder(game.rules);
  const letters = lettersOf(log);
  for (let move = 0; move < game.tick; move++) recorder.record(readTurns(letters, move, turns));
  return recorder.finish(turnBased, botSeats);
}
