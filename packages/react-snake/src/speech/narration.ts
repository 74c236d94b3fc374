import type { Game } from '@snakekit/core';
import { fill } from '../locales/fill';
import type { GameStrings } from '../locales/locale';
import type { GameResult } from '../runtime/state';
import { contestOutcome, contestScores, type NamedScore, type Seating } from './rivals';

/** A heading or a title may end in a mark of its own. */
const unmarked = (words: string | number): string => `${words}`.replace(/[!.！。]$/, '');

export const fact = (text: GameStrings, name: string, value: string | number): string =>
  fill(text.fact, { name: unmarked(name), value: unmarked(value) });

export const keysHint = (text: GameStrings, people: number): string =>
  people > 1
    ? [text.player1Hint, text.player2Hint, text.player3Hint, text.player4Hint].slice(0, people).join(' ')
    : text.keysHint;

const isContest = ({ scores, ghostScore }: GameResult): boolean =>
  scores.length > 1 || ghostScore !== undefined;

/** The heading of the result screen. */
export function outcomeText(text: GameStrings, seating: Seating, result: GameResult, game: Game): string {
  const { won, reason } = result;
  if (isContest(result)) return contestOutcome(text, seating, result);
  if (won) return game.rules.winLength < game.room && reason === 'length' ? text.longEnough : text.won;
  return reason === 'time' ? text.timeUp : text.over;
}

/** Each score of a result, with whose it is. */
export const namedScores = (text: GameStrings, seating: Seating, result: GameResult): NamedScore[] =>
  isContest(result) ? contestScores(text, seating, result) : [{ name: text.score, score: result.score }];
