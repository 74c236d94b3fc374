import { type GameEvent, textIn } from '@snakekit/core';
import type { Runtime } from '../runtime/interface';
import { hides } from '../runtime/options';
import { hasEnded, type RuntimeState } from '../runtime/state';
import type { Wording } from '../locales/locale';
import { all } from '../page/events';
import { sentences } from './briefing';
import { cueText } from './cues';
import { fact } from './narration';
import { formatNumber } from '../locales/fill';
import { namedScores, outcomeOf } from './outcome';
import { seatName } from './seats';
import { labelBearings, surroundings } from './surroundings';

/** A screen reader needs about this long to say a score. Scores that come quicker are told as one. */
const QUIET_MS = 1200;
/** The time left is told at these seconds only. */
const TIME_WARNINGS = [30, 10];

type Sentences = (string | false | undefined)[];

/** Writes what happens into a live region. It goes round React, so that it costs no commit. */
export function attachAnnouncer(region: Element, runtime: Runtime, locale: () => Wording): () => void {
  const { store, scene } = runtime;
  // Storage may have failed before anyone listened.
  let told: RuntimeState = { ...store.getState(), unsaved: false };
  let quiet: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  let due = false;
  let moved = false;
  let asked = false;

  /** What modes have had to say since the last message. */
  const cues = new Set<string>();

  function screenNews(text: Wording, state: RuntimeState): Sentences {
    const { status, result, quitResult, waiting, notice } = state;
    if (waiting) return [waiting !== told.waiting && text.loading];
    if (notice) return [notice !== told.notice && text[notice]];
    // A campaign tells its own start and result screens.
    if (status === told.status || (runtime.options.menu && status !== 'paused')) return [];
    if (status === 'ready') return [quitResult ? fact(text, text.lastScore, quitResult.score) : text.title];
    if (!hasEnded(status)) return [status === 'paused' && text.paused];
    const scores = namedScores(text, state, result!).map(
      ({ name, score }) => `${name} ${formatNumber(score, text.lang)}`,
    );
    const { title, reason } = outcomeOf(text, state, runtime.game, result);
    const prize = status === 'won' && state.people > 0 && runtime.options.prize;
    return [
      fact(text, title, scores.join(text.comma)),
      reason,
      result!.newBest && !hides(runtime.options, 'best') && text.newBest,
      prize && fact(text, text.yourPrize, [prize.text, prize.code].filter(Boolean).join(text.comma)),
    ];
  }

  function playNews(text: Wording, state: RuntimeState): Sentences {
    const { status, score, lives, timeLeft, turnBased, hold } = state;
    const begins = told.status !== status || told.round !== state.round;
    const people = state.personSeats;
    const { game } = runtime;
    const question = (begins || asked) && game.question && textIn(game.question, text.lang);
    const changes = [
      !begins && lives < told.lives && fact(text, text.lives, lives),
      !begins && score !== told.score && fact(text, text.score, score),
      ...cues,
      question,
      timeLeft !== told.timeLeft && TIME_WARNINGS.includes(timeLeft!) && fact(text, text.time, timeLeft!),
    ];
    if (turnBased && people.length && (moved || begins)) {
      const views = people.flatMap((seat) => [
        people.length > 1 && seatName(text, state, seat),
        ...surroundings(text, game, seat),
      ]);
      return [...changes, ...views];
    }
    const labels = people.length && (begins || asked) ? labelBearings(text, game, people[0]!) : [];
    if (begins) return [hold === 'moment' ? text.getReady : text.playing, question, ...labels];
    return people.length ? [...changes, ...labels, hold === 'key' && hold !== told.hold && text.carryOn] : [];
  }

  function tell(): void {
    const state = store.getState();
    due = false;
    const urgent =
      moved ||
      asked ||
      state.notice !== told.notice ||
      state.status !== told.status ||
      state.lives !== told.lives;
    if (stopped || (quiet && !urgent)) return;
    const news = state.status === 'playing' ? playNews : screenNews;
    const text = locale();
    const message = sentences(
      ...news(text, state),
      state.unsaved && !told.unsaved && text.unsaved,
    ).replaceAll('\n', ' ');
    told = state;
    moved = asked = false;
    cues.clear();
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

  function hear(event: GameEvent): void {
    const words = cueText(locale, store.getState(), runtime.game, event);
    if (words) cues.add(words);
    if (event.type === 'question') asked = true;
    if (words || asked) tellSoon();
  }

  tellSoon();
  return all(
    store.subscribe(tellSoon),
    scene.listen((signal) => {
      if (signal === 'move' && scene.game === runtime.game) scene.game.events.forEach(hear);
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
