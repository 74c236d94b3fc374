import type { Note } from '@snakekit/core';

const NOTE_SECONDS = 0.16;
const VOLUME = 0.16;
const SILENT = 0.001;

const MIDDLE_C = 262;
/** Semitones above the root. On a pentatonic scale any run of notes sounds well. */
const PENTATONIC = [0, 2, 5, 7, 9];

const pitch = (step: number): number =>
  MIDDLE_C * 2 ** (Math.floor(step / PENTATONIC.length) + PENTATONIC[step % PENTATONIC.length]! / 12);

/** Each food of a streak sounds a step higher. */
export const eatNotes = (streak: number): Note[] => [{ from: pitch(streak + 3), to: pitch(streak + 5) }];

export const crashNotes = (): Note[] => [{ from: 170, to: 45, wave: 'sawtooth' }];

export const winNotes = (): Note[] =>
  [5, 7, 8, 10].map((step, index) => ({ from: pitch(step), delay: 0.2 + index / 10 }));

export function playNote(context: AudioContext, note: Note): AudioScheduledSourceNode {
  const { from, to = from, delay = 0, wave = 'triangle' } = note;
  const begin = context.currentTime + delay;
  const end = begin + NOTE_SECONDS;
  const oscillator = context.createOscillator();
  const volume = context.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(from, begin);
  oscillator.frequency.exponentialRampToValueAtTime(to, end);
  volume.gain.setValueAtTime(VOLUME, begin);
  volume.gain.exponentialRampToValueAtTime(SILENT, end);
  oscillator.connect(volume);
  volume.connect(context.destination);
  oscillator.start(begin);
  oscillator.stop(end);
  return oscillator;
}
