import type { Game } from '@snakekit/core';
import type { GameResult } from '../runtime/state';
import { fill } from '../locales/fill';
import type { Locale } from '../locales/locale';

export const fact = (text: Locale, name: string, value: string | number): string =>
  fill(text.fact, { name, value });

export const keysHint = (text: Locale, people: number): string =>
  people > 1
    ? [text.player1Hint, text.player2Hint, text.player3Hint, text.player4Hint].slice(0, people).join(' ')
    : text.keysHint;

/** The heading of the result screen. */
export function outcomeText(text: Locale, { won, reason, scores, winner }: GameResult, game: Game): string {
  if (scores.length > 1) return winner === undefined ? text.draw : fill(text.winner, { n: winner + 1 });
  if (won) return game.rules.winLength < game.room && reason === 'length' ? text.longEnough : text.won;
  return reason === 'time' ? text.timeUp : text.over;
}
