import type { Runtime } from '../runtime/interface';
import type { SoundEffect } from '../runtime/options';
import { all } from '../page/events';

/** Foods eaten within this many seconds of game time of each other make a streak. */
const STREAK_SECONDS = 4;
const LONGEST_STREAK = 10;
const NOTE_SECONDS = 0.16;
const VOLUME = 0.16;
const VIBRATION_MS = { eat: 10, crash: 90, win: 50 };

/** Steps up a pentatonic scale from middle C, on which any run of notes sounds well. */
const pitch = (step: number): number => 262 * 2 ** (Math.floor(step * 2.4 + 0.2) / 12);

/** Without a gesture of the user's, a browser refuses sound and vibration, and says so in the console. */
const isAllowed = (): boolean => navigator.userActivation?.hasBeenActive !== false;

const ignore = (): void => {};

function ifAvailable(attempt: () => void): void {
  try {
    attempt();
  } catch {
    // The browser lacks it or forbids it, and the game plays on without.
  }
}

/** Plays a game's sounds while its switch is on. Returns a function that stops that for good. */
export function attachAudio(runtime: Runtime): () => void {
  const { store, scene } = runtime;
  let context: AudioContext | undefined;
  let sounding = 0;
  let stopped = false;
  let streak = 0;
  let lastMeal = -Infinity;

  /** Runs the audio thread only while there is, or may soon be, something to hear. */
  function wakeOrRest(): void {
    const { sound, status } = store.getState();
    const needed = sounding || (sound && status === 'playing' && isAllowed());
    if (stopped) return;
    ifAvailable(() => {
      if (needed) context ??= new AudioContext();
      if (context && !needed === (context.state === 'running')) {
        (needed ? context.resume() : context.suspend()).catch(ignore);
      }
    });
  }

  function note(from: number, to: number, delay = 0, type: OscillatorType = 'triangle'): void {
    if (!context) return;
    const begin = context.currentTime + delay;
    const end = begin + NOTE_SECONDS;
    const oscillator = context.createOscillator();
    const volume = context.createGain();
    oscillator.type = type;
    oscillator.frequency.setValueAtTime(from, begin);
    oscillator.frequency.exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(VOLUME, begin);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(volume);
    volume.connect(context.destination);
    oscillator.onended = () => --sounding || wakeOrRest();
    oscillator.start(begin);
    oscillator.stop(end);
    sounding++;
  }

  function play(effect: SoundEffect): void {
    const { sound, people } = store.getState();
    if (!sound || !isAllowed() || runtime.options.soundEffects?.includes(effect) === false) return;
    // A fast bot would pile up notes without end.
    if (effect === 'eat' && sounding < 4) note(pitch(streak + 3), pitch(streak + 5));
    if (effect === 'crash') note(170, 45, 0, 'sawtooth');
    if (effect === 'win')
      [5, 7, 8, 10].forEach((step, index) => note(pitch(step), pitch(step), 0.2 + index / 10));
    if (people) ifAvailable(() => navigator.vibrate(VIBRATION_MS[effect]));
    wakeOrRest();
  }

  wakeOrRest();
  return all(
    // A start or a flip of the switch comes from a gesture, which is when Safari lets audio begin.
    store.subscribe(wakeOrRest),
    scene.listen((signal) => {
      if (signal === 'reset') lastMeal = -Infinity;
      if (signal === 'cheer') play('win');
      if (signal !== 'move' || scene.game !== runtime.game) return;
      const { events, time } = scene.game;
      for (const { type } of events) {
        if (type === 'eat') {
          streak = time - lastMeal < STREAK_SECONDS ? Math.min(streak + 1, LONGEST_STREAK) : 0;
          lastMeal = time;
        }
        if (type === 'eat' || type === 'crash') play(type);
      }
    }),
    () => {
      context?.close().catch(ignore);
      stopped = true;
    },
  );
}
