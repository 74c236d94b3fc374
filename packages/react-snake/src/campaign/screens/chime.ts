import { playNote } from '../../sound/notes';

/** In hertz: a chord that climbs with each star. */
const PITCHES = [784, 1047, 1319];
/** When the stars land, in seconds. The animation in `screens.css` keeps the same time. */
const FIRST_STAR = 0.75;
const NEXT_STAR = 0.3;

/** Rings once for each star. Returns a function that cuts it short. */
export function chime(stars: number): (() => void) | undefined {
  try {
    const context = new AudioContext();
    const close = (): void => void (context.state !== 'closed' && context.close().catch(() => {}));
    const notes = PITCHES.slice(0, stars).map((from, star) =>
      playNote(context, { from, wave: 'sine', delay: FIRST_STAR + star * NEXT_STAR }),
    );
    notes.at(-1)!.onended = close;
    return close;
  } catch {
    return undefined; // The browser has no audio, and the stars arrive without.
  }
}
