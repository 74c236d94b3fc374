import type { GameEvent } from '@snakekit/core';
import { menus } from '../input/intent';
import type { Runtime } from '../runtime/interface';
import { type RuntimeState, hasEnded } from '../runtime/state';
import type { GameStrings } from '../locales/locale';
import { all } from '../page/events';
import { cueText } from './cues';
import { fact } from './narration';
import { namedScores, outcomeOf } from './outcome';
import { seatName } from './seats';
import { surroundings } from './surroundings';

/** A screen reader needs about this long to say a score. Scores that come quicker are told as one. */
const QUIET_MS = 1200;
/** The time left is told at these seconds only. */
const TIME_WARNINGS = [30, 10];

type Sentences = (string | false | undefined)[];

/** Writes what happens into a live region. It goes round React, so that it costs no commit. */
export function attachAnnouncer(region: Element, runtime: Runtime, locale: () => GameStrings): () => void {
  const { store, scene } = runtime;
  let told = store.getState();
  let quiet: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  let due = false;
  let moved = false;

  /** What modes have had to say since the last message. */
  const cues = new Set<string>();

  function screenNews(text: GameStrings, state: RuntimeState): Sentences {
    const { status, result, waiting, notice } = state;
    if (waiting) return [waiting !== told.waiting && text.loading];
    if (notice) return [notice !== told.notice && text[notice]];
    // A campaign tells its own start and result screens.
    if (status === told.status || ((runtime.options.menu || menus.has(runtime)) && status !== 'paused'))
      return [];
    if (!hasEnded(status)) return [status === 'paused' ? text.paused : status === 'ready' && text.title];
    const scores = namedScores(text, state, result!).map(({ name, score }) => `${name} ${score}`);
    const outcome = outcomeOf(text, state, runtime.game, result).title;
    return [fact(text, outcome, scores.join(text.comma)), result!.newBest && text.newBest];
  }

  function playNews(text: GameStrings, state: RuntimeState): Sentences {
    const { status, score, lives, timeLeft, turnBased, hold } = state;
    const begins = told.status !== status || told.round !== state.round;
    const people = state.personSeats;
    const changes = [
      !begins && lives < told.lives && fact(text, text.lives, lives),
      !begins && score !== told.score && fact(text, text.score, score),
      ...cues,
      timeLeft !== told.timeLeft && TIME_WARNINGS.includes(timeLeft!) && fact(text, text.time, timeLeft!),
    ];
    if (turnBased && people.length && (moved || begins)) {
      const views = people.flatMap((seat) => [
        people.length > 1 && seatName(text, state, seat),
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
    const urgent =
      moved || state.notice !== told.notice || state.status !== told.status || state.lives !== told.lives;
    if (stopped || (quiet && !urgent)) return;
    const news = state.status === 'playing' ? playNews : screenNews;
    const message = news(locale(), state).filter(Boolean).join(' ');
    told = state;
    moved = false;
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
    if (event.type !== 'mode' && event.type !== 'effect') return;
    const words = cueText(locale(), store.getState(), runtime.game, event);
    if (!words) return;
    cues.add(words);
    tellSoon();
  }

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
