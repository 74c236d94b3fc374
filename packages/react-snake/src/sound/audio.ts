import type { GameEvent, Note } from '@snakekit/core';
import { cueOf, thingOf } from '@snakekit/core/board';
import { all } from '../page/events';
import type { Runtime } from '../runtime/interface';
import type { SoundEffect } from '../runtime/options';
import { crashNotes, eatNotes, playNote, winNotes } from './notes';
import { createRecordings } from './recordings';

/** Foods eaten within this many seconds of game time of each other make a streak. */
const STREAK_SECONDS = 4;
const LONGEST_STREAK = 10;
/** A fast bot would pile up sounds without end. */
const MOST_AT_ONCE = 6;
const VIBRATION_MS = { eat: 10, crash: 90, win: 50 };

interface Sound {
  /** None for a mode's own event. */
  effect?: SoundEffect;
  /** The name of the food, item or event, which the host's `sounds` may hold. */
  name?: string;
  notes: readonly Note[] | undefined;
}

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
  const recordings = createRecordings(runtime);
  let context: AudioContext | undefined;
  let sounding = 0;
  let stopped = false;
  let streak = 0;
  let lastMeal = -Infinity;

  /** Runs the audio thread only while there is, or may soon be, something to hear. */
  function wakeOrRest(): void {
    if (stopped) return;
    const { sound, status } = store.getState();
    const needed = sounding > 0 || (sound && status === 'playing' && isAllowed());
    ifAvailable(() => {
      if (needed) recordings.load((context ??= new AudioContext()));
      if (needed && context?.state !== 'running') context?.resume().catch(ignore);
      if (!needed && context?.state === 'running') context.suspend().catch(ignore);
    });
  }

  function countUntilEnded(source: AudioScheduledSourceNode): void {
    sounding++;
    source.onended = () => {
      sounding--;
      wakeOrRest();
    };
  }

  function play({ effect, name, notes = [] }: Sound): void {
    const { sound, people } = store.getState();
    const { sounds = {}, soundEffects } = runtime.options;
    const isChosen = !soundEffects || (effect && soundEffects.includes(effect));
    if (!sound || !isAllowed() || !isChosen) return;
    if (people && effect) ifAvailable(() => navigator.vibrate(VIBRATION_MS[effect]));

    const own = (name && Object.hasOwn(sounds, name) && sounds[name]) || (effect && sounds[effect]);
    if (typeof own === 'function') return runtime.callHost(() => own());
    if (sounding >= MOST_AT_ONCE && effect !== 'win') return;
    ifAvailable(() => {
      const recording = own && recordings.play(context!, own);
      if (recording) countUntilEnded(recording);
      else for (const note of notes) countUntilEnded(playNote(context!, note));
    });
    wakeOrRest();
  }

  function hear(event: GameEvent): void {
    const { game } = scene;
    if (event.type === 'crash' || event.type === 'lifeLost') play({ effect: 'crash', notes: crashNotes() });
    if (event.type === 'mode') play({ name: event.name, notes: cueOf(game, event.name)?.sound });
    if (event.type !== 'eat') return;
    streak = game.time - lastMeal < STREAK_SECONDS ? Math.min(streak + 1, LONGEST_STREAK) : 0;
    lastMeal = game.time;
    const notes = thingOf(game, event.name)?.sound ?? eatNotes(streak);
    play({ effect: 'eat', name: event.kind ?? event.name, notes });
  }

  wakeOrRest();
  return all(
    // A start or a flip of the switch comes from a gesture, which is when Safari lets audio begin.
    store.subscribe(wakeOrRest),
    scene.listen((signal) => {
      if (signal === 'reset') lastMeal = -Infinity;
      if (signal === 'cheer') play({ effect: 'win', notes: winNotes() });
      if (signal === 'move' && scene.game === runtime.game) scene.game.events.forEach(hear);
    }),
    () => {
      context?.close().catch(ignore);
      stopped = true;
    },
  );
}
