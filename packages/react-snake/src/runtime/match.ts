import { advance, type Bot, createGame, type Direction, type Game, type Rules } from '@snakekit/core';
import { directionOf, hashText, type Heading } from '@snakekit/core/board';
import type { createRecorder } from '@snakekit/core/replay';
import type { Race } from './ghost';
import { merge } from './merge';
import type { GameOptions } from './options';

/** One game, with all that lives exactly as long as it does. */
export interface Match {
  readonly game: Game;
  readonly race: Race | undefined;
  /** Names the rules among the best scores. A fresh seed is no part of them; a given one is. */
  readonly rulesId: string;
  /** The turns that each seat has asked for and not yet made. */
  readonly queues: Heading[][];
  readonly turns: (Direction | undefined)[];
  /** Set when the game begins, as it encodes every wall and segment of the rules. */
  recorder?: ReturnType<typeof createRecorder>;
  /** One person has played it alone, with no ghost to show the way, so its score can be a best. */
  solo: boolean;
  /** A key, not the clock, has made a move. */
  turnBased: boolean;
}

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export function createMatch({ rules, ghost }: GameOptions, seed: number): Match {
  const race = ghost ? ghost.start() : undefined;
  const given = race?.rules ?? rules;
  const game = createGame(merge<Rules>({ seed }, given));
  const modes = game.rules.modes.map((mode) => mode.name);
  return {
    game,
    race,
    rulesId: (hashText(JSON.stringify({ ...game.rules, modes, seed: given?.seed })) >>> 0).toString(36),
    queues: game.rules.start.map(() => []),
    turns: [],
    solo: game.rules.players === 1 && !race,
    turnBased: false,
  };
}

const botAt = (bots: GameOptions['bot'], seat: number): Bot | undefined =>
  (typeof bots === 'function' ? !seat && bots : bots?.[seat]) || undefined;

/** The seats that people play. */
export const peopleOf = ({ queues }: Match, bots: GameOptions['bot']): number[] =>
  [...queues.keys()].filter((seat) => !botAt(bots, seat));

/** Asks each seat for its turn, and makes the move. */
export function playMove(match: Match, bots: GameOptions['bot']): void {
  const { game, queues, turns } = match;
  for (let seat = 0; seat < queues.length; seat++) {
    const bot = botAt(bots, seat);
    const queued = queues[seat]!.shift();
    if (bot) match.solo = false;
    if (!game.snakes[seat]!.lives) turns[seat] = undefined;
    else turns[seat] = bot ? bot(game, seat) : queued === undefined ? queued : directionOf(queued);
  }
  const events = advance(game, turns);
  match.recorder?.record(turns);
  for (const event of events) {
    // Keys pressed for the old body make no sense for the new one.
    if (event.type === 'crash') queues[game.snakes[event.snake]!.seat] = [];
  }
}
