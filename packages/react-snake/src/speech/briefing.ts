// What a player needs to know before a game: its modes, what wins it, and the ghost to beat.
import type { Game } from '@snakekit/core';
import { fill } from '../locales/fill';
import type { GameStrings, Plural } from '../locales/locale';
import type { RuntimeState } from '../runtime/state';
import { translated } from './narration';

/** The title and the line of each mode that has an `about`. */
export const modeLines = (text: GameStrings, { rules }: Game): { title: string; line: string }[] =>
  rules.modes.flatMap(({ name, about }) =>
    about
      ? {
          title: translated(text, 'modeTitles', name, about.title),
          line: translated(text, 'modeLines', name, about.description),
        }
      : [],
  );

/** Joins the sentences that apply. A card gives each a line of its own. */
export const sentences = (...all: (string | false | 0 | undefined)[]): string =>
  all.filter(Boolean).join('\n');

export const counted = (text: GameStrings, phrase: Plural, n: number): string =>
  fill(phrase, { n }, text.lang);

/** Where a mode brings the food, some of it may be wrong to eat, and the mode says what wins. */
export const isToBeCleared = ({ restock, foodAt }: Game['rules']): boolean => !restock && foodAt.length > 0;

/** What wins, and in what time. A plain game needs no telling. */
export function termsOf(text: GameStrings, { rules, room }: Game): string {
  const { players, winScore, winLength, timeLimit, restock } = rules;
  const isSolo = players === 1;
  return sentences(
    winScore && counted(text, isSolo ? text.toScore : text.firstTo, winScore),
    winLength < room && counted(text, text.toLength, winLength),
    isSolo ? isToBeCleared(rules) && text.toEatAll : text.lastSnake,
    timeLimit && counted(text, text.toTime, timeLimit),
    !isSolo && (timeLimit || !restock) && text.elseHighestScore,
  );
}

export function raceTermsOf(text: GameStrings, { ghost, turnBased }: RuntimeState): string {
  if (!ghost) return '';
  const { score, seconds = 0 } = ghost;
  return sentences(
    score !== undefined && fill(text.ghostToBeat, { n: score, seconds: Math.round(seconds) }, text.lang),
    ghost.turnBased && text.ghostTurnBased,
    ghost.turnBased !== turnBased && text.unevenRace,
  );
}
