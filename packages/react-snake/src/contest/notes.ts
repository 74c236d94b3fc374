// What there is to tell the player, as plain sentences.
import { fill } from '../locales/fill';
import { type EntrantState, needsDetails } from './entrant';
import type { Standing } from './protocol';
import { withTime, type Words } from './strings';

/** Why no game can start, if that is so. */
export function obstacleOf(
  words: Words,
  { phase, opens, signedIn, gamesLeft }: Standing,
): string | undefined {
  if (phase === 'soon') return withTime(words.opensAt, opens!, words.lang);
  if (phase === 'closed') return words.contestClosed;
  if (signedIn === false) return words.signIn;
  return gamesLeft === 0 ? words.noGamesLeft : undefined;
}

export function offerOf(words: Words, { prize, phase }: Standing): string | undefined {
  if (!prize || prize.code || phase === 'closed') return;
  return prize.inStock ? fill(words.scoreForPrize, { n: prize.score }, words.lang) : words.prizesGone;
}

/** How things stand between this page and the server, unless all is well. */
export function troubleOf(words: Words, entrant: EntrantState): string | undefined {
  const { voidGame, offline, waiting, unsaved, uncounted } = entrant;
  if (voidGame) return words.cannotCount;
  if (offline) return waiting.length && !unsaved ? words.scoreWaiting : words.noConnection;
  if (waiting.length && !needsDetails(entrant)) return words.sendingScore;
  return uncounted ? words.notCounted : undefined;
}
