import type { Game, Rules } from '@snakekit/core';
import { cellAt } from '@snakekit/core/board';
import { idOf, type Match } from '../match';
import { lettersOf, MAX_LOGGED_MOVES } from '../turnLog';

export const VERSION = 1;

/** An unfinished game as plain JSON, for the `resume` prop. Keep it whole: only `moves` and `score` are for reading. */
export interface SavedGame {
  version: number;
  id: string;
  moves: number;
  /** The first seat's. */
  score: number;
  /** Names the rules and the ghost. It holds neither, so the props must give the same again. */
  setup: string;
  seed: number | string;
  /** What `nextRules` gave. Of each mode it holds the name and the options. */
  issued?: Rules;
  turns: string;
  botSeats: number[];
  turnBased: boolean;
  fog: number;
  bestBefore: number;
  /** Names the position that the turns lead to. */
  position: string;
  checksum: string;
}

/** What `nextRules` is told when it is asked only for the code of a saved game's modes. */
export interface Resuming {
  resuming: true;
  seed: number | string;
  /** The names of the modes. The rest of the answer is ignored. */
  modes: string[];
}

/** The order of the fields counts for nothing, as a database may not keep it. */
export const checksumOf = (save: Omit<SavedGame, 'checksum'>): string =>
  idOf(
    Object.entries(save)
      .filter(([name]) => name !== 'checksum' && name !== 'issued')
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

export const positionOf = ({
  game: { snakes, items, status },
  rulesId,
}: {
  game: Game;
  rulesId: string;
}): string =>
  idOf([
    rulesId,
    status,
    snakes.map((snake) => [cellAt(snake, 0), snake.size, snake.score, snake.lives]),
    items.map((item) => item.cell),
  ]);

function asJson({ modes, ...rules }: Rules): Rules {
  const named = modes?.map(({ name, options }) => ({ name, options }));
  return JSON.parse(JSON.stringify({ ...rules, modes: named })) as Rules;
}

/** Gives nothing for a game beyond the limit on moves. */
export function saveOf(match: Match): SavedGame | undefined {
  const { game, id, issued, turnBased, fog, bestBefore } = match;
  if (game.tick > MAX_LOGGED_MOVES) return undefined;
  const save = {
    version: VERSION,
    id,
    moves: game.tick,
    score: game.snakes[0]!.score,
    setup: match.setupId,
    seed: game.rules.seed,
    ...(issued && { issued: asJson(issued) }),
    turns: lettersOf(match.log),
    botSeats: [...match.botSeats],
    turnBased,
    fog,
    bestBefore,
    position: positionOf(match),
  };
  return { ...save, checksum: checksumOf(save) };
}
