import type { Runtime } from '../runtime/interface';
import { type RuntimeState, hasEnded } from '../runtime/state';
import { fill } from '../locales/fill';
import type { Locale } from '../locales/locale';
import { all } from '../page/events';
import { fact, outcomeText } from './narration';
import { surroundings } from './surroundings';

/** A screen reader needs about this long to say a score. Scores that come quicker are told as one. */
const QUIET_MS = 1200;
/** The time left is told at these seconds only. */
const TIME_WARNINGS = [30, 10];

/** Writes what happens into a live region. It goes round React, so that it costs no commit. */
export function attachAnnouncer(region: Element, runtime: Runtime, locale: () => Locale): () => void {
  const { store, scene } = runtime;
  let told = store.getState();
  let quiet: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  let due = false;
  let moved = false;

  function news(text: Locale, state: RuntimeState): (string | false | undefined)[] {
    const { status, result, score, lives, timeLeft, turnBased, hold } = state;
    const scoreFact = fact(text, text.score, score);
    if (status !== 'playing') {
      if (status === told.status) return [];
      if (hasEnded(status)) {
        return [
          fact(text, outcomeText(text, result!, runtime.game), `${text.score} ${score}`),
          result!.newBest && text.newBest,
        ];
      }
      return [status === 'paused' ? text.paused : status === 'ready' && text.title];
    }

    const begins = told.status !== status || told.round !== state.round;
    const people = state.personSeats;
    const changes = [
      !begins && lives < told.lives && fact(text, text.lives, lives),
      !begins && score !== told.score && scoreFact,
      timeLeft !== told.timeLeft && TIME_WARNINGS.includes(timeLeft!) && fact(text, text.time, timeLeft!),
    ];
    if (turnBased && people.length && (moved || begins)) {
      const views = people.flatMap((seat) => [
        people.length > 1 && fill(text.player, { n: seat + 1 }),
        ...surroundings(text, runtime.game, seat),
      ]);
      return [...changes, ...views];
    }
    if (begins) return [hold === 'moment' ? text.getReady : text.playing];
    return people.length ? [...changes, hold === 'key' && hold !== told.hold && text.carryOn] : [];
  }

  function tell(): void {
    const state = store.getState();
    due = false;
    const urgent = moved || state.status !== told.status || state.lives !== told.lives;
    if (stopped || (quiet && !urgent)) return;
    const message = news(locale(), state).filter(Boolean).join(' ');
    told = state;
    moved = false;
    if (!message) return;
    // A live region is silent unless its text changes.
    region.textContent = message === region.textContent ? `${message}\xa0` : message;
    clearTimeout(quiet);
    quiet = undefined;
    if (urgent) return;
    quiet = setTimeout(() => {
      quiet = undefined;
      tell();
    }, QUIET_MS);
  }

  /** One action changes several things; they make one message. */
  function tellSoon(): void {
    if (!due) queueMicrotask(tell);
    due = true;
  }

  return all(
    store.subscribe(tellSoon),
    scene.listen((signal) => {
      if (signal !== 'move' && signal !== 'turn') return;
      const { turnBased, steered, status } = store.getState();
      if (!turnBased || !steered || status !== 'playing') return;
      moved = true;
      tellSoon();
    }),
    () => {
      stopped = true;
      clearTimeout(quiet);
    },
  );
}
