import { lengthOf } from './body';
import { emit, type EndReason } from './events';
import type { Game, GameState, Snake } from './state';

/** Sums of `1 / speed` fall just short of a whole second. */
const TIME_SLACK = 1e-6;

/** Seconds of game time until the limit, or `Infinity` without one. */
export function timeLeft({ rules: { timeLimit = Infinity }, time }: Game): number {
  return timeLimit - time < TIME_SLACK ? 0 : timeLimit - time;
}

/** The length of all the snakes on the board. When it reaches `game.room`, the board is full. */
export function totalLength({ snakes }: Game): number {
  let total = 0;
  for (const snake of snakes) if (snake.lives) total += lengthOf(snake);
  return total;
}

/** Ends the game with a winning seat, or with none: a loss alone, a draw among several. */
export function endGame(game: GameState, winner?: number, reason: EndReason = 'mode'): void {
  if (game.status !== 'playing') return;
  const status = winner === undefined ? 'over' : 'won';
  game.status = status;
  game.winner = winner;
  game.endReason = reason;
  emit(game, { type: 'end', status, reason });
}

/** The seat that alone ranks highest. */
function leader(snakes: readonly Snake[], rank: (snake: Snake) => number): number | undefined {
  const top = Math.max(...snakes.map(rank));
  const seats = new Set(snakes.filter((snake) => rank(snake) === top).map((snake) => snake.seat));
  return seats.size === 1 ? [...seats][0] : undefined;
}

export function settleOutcome(game: GameState): void {
  const { players, winLength } = game.rules;
  let playersLeft = 0;
  let longest = 0;
  for (const snake of game.snakes) {
    if (!snake.lives) continue;
    if (snake.index < players) playersLeft++;
    longest = Math.max(longest, lengthOf(snake));
  }

  if (playersLeft < Math.min(players, 2)) return finish(game, 'crash');
  if (longest >= winLength || totalLength(game) >= game.room) return finish(game, 'length');
  if (!timeLeft(game)) finish(game, 'time');
}

function finish(game: GameState, reason: EndReason): void {
  const { players } = game.rules;
  const alive = game.snakes.filter((snake) => snake.lives);
  if (reason !== 'time') endGame(game, leader(alive, lengthOf), reason);
  else endGame(game, players > 1 ? leader(alive, ({ seat }) => game.snakes[seat]!.score) : undefined, reason);
}
