import { lengthOf } from '../state/body';
import { emit, type EndReason, hasEvent } from '../state/events';
import type { Game, GameState, Snake } from '../state/state';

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

export function conclude(game: GameState, winner: number | undefined, reason: EndReason): void {
  if (game.status !== 'playing') return;
  const status = winner === undefined ? 'over' : 'won';
  game.status = status;
  game.winner = winner;
  game.endReason = reason;
  emit(game, { type: 'end', status, reason });
}

/** The seat that alone ranks highest among those still on the board. */
function leader({ snakes }: Game, byScore?: boolean): number | undefined {
  const rank = (snake: Snake): number => (byScore ? snakes[snake.seat]!.score : lengthOf(snake));
  const [first, ...others] = snakes.filter((snake) => snake.lives).sort((a, b) => rank(b) - rank(a));
  const tied = others.some((other) => other.seat !== first!.seat && rank(other) === rank(first!));
  return tied ? undefined : first?.seat;
}

const isCleared = ({ rules, foodLeft, placedFood, snakes }: Game): boolean =>
  !rules.restock && !foodLeft && (placedFood > 0 || snakes.some(({ eaten }) => eaten));

/** Ends the game if it is decided. A mode's `update` may yet bring food, so a cleared board wins only after that. */
export function settleOutcome(game: GameState, isUpdated = false): void {
  const { players, winLength, winScore = Infinity } = game.rules;
  let playersLeft = 0;
  let hasScore = false;
  let isLongEnough = totalLength(game) >= game.room;
  for (const snake of game.snakes) {
    if (!snake.lives) continue;
    if (snake.index < players) playersLeft++;
    if (snake.score >= winScore) hasScore = true;
    if (lengthOf(snake) >= winLength) isLongEnough = true;
  }

  if (playersLeft < Math.min(players, 2))
    conclude(game, leader(game), hasEvent(game, 'lifeLost') ? 'mode' : 'crash');
  else if (hasScore) conclude(game, leader(game, true), 'score');
  else if (isLongEnough) conclude(game, leader(game), 'length');
  else if (isCleared(game)) {
    if (isUpdated) conclude(game, leader(game, true), 'cleared');
  } else if (!timeLeft(game)) conclude(game, players > 1 ? leader(game, true) : undefined, 'time');
}
