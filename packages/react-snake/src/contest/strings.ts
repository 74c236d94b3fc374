import { useView } from '../hooks/context';
import { fill } from '../locales/fill';
import type { GameStrings, Plural } from '../locales/locale';
import { merge } from '../runtime/merge';

/** The texts that only `<SnakeContest>` has. `{name}` marks where a value goes. */
export interface ContestStrings {
  leaderboard: string;
  /** Heads the table of turn-based games. */
  turnBasedLeaderboard: string;
  /** The player's place in the table. */
  rank: string;
  noScores: string;
  /** Stands for a name that the organiser has hidden. */
  hiddenName: string;

  /** Labels the field of the form. */
  publicName: string;
  sendScore: string;
  /** Opens the form again. */
  editDetails: string;
  /** The server refused the name or another field. */
  checkDetails: string;

  /** With `{time}`, a date and a time of day. */
  opensAt: string;
  closesAt: string;
  contestClosed: string;
  signIn: string;
  /** With `{n}`. */
  gamesLeft: Plural;
  noGamesLeft: string;
  /** With `{n}`, the score. */
  scoreForPrize: Plural;
  prizesGone: string;

  sendingScore: string;
  scoreWaiting: string;
  noConnection: string;
  /** Told before the player goes on with a paused game. */
  cannotCount: string;
  notCounted: string;
}

export const englishContest: ContestStrings = {
  leaderboard: 'Leaderboard',
  turnBasedLeaderboard: 'Turn-based leaderboard',
  rank: 'Rank',
  noScores: 'No scores yet. Be the first!',
  hiddenName: 'Anonymous',

  publicName: 'Your name on the leaderboard',
  sendScore: 'Send score',
  editDetails: 'Change my details',
  checkDetails: 'Please check your details.',

  opensAt: 'Opens {time}',
  closesAt: 'Closes {time}',
  contestClosed: 'The contest has ended.',
  signIn: 'Sign in to take part.',
  gamesLeft: { one: '{n} game left today', other: '{n} games left today' },
  noGamesLeft: 'No games left today.',
  scoreForPrize: { other: 'Score {n} to win a prize.' },
  prizesGone: 'All the prizes have been won.',

  sendingScore: 'Sending your score…',
  scoreWaiting: 'No connection. Your score is kept, and will be sent.',
  noConnection: 'No connection. Trying again…',
  cannotCount: 'This game can no longer count.',
  notCounted: 'Your last game could not be counted.',
};

export type Words = GameStrings & ContestStrings;

export const wordsOf = (text: GameStrings): Words => merge(englishContest as Words, text);

export const useWords = (): Words => wordsOf(useView().text);

/** `timeStyle` names a zone only together with the seconds. */
const TIME_FORMAT: Intl.DateTimeFormatOptions = {
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
};

/** In the player's own time zone, which it names. */
export const withTime = (text: string, time: number, lang: string): string =>
  fill(text, { time: new Date(time).toLocaleString(lang, TIME_FORMAT) });
