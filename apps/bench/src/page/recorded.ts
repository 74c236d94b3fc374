import type { Direction, Rules } from '@snakekit/react-snake/core';
import * as modes from '@snakekit/react-snake/modes';
import { mountGame } from './ours';
import { pictured } from './pictured';
import { MOVE_MS } from './subject';

/** A game whose turns were chosen beforehand, so that the page spends nothing on a bot. */
export interface Recorded {
  rules: Omit<Rules, 'modes'>;
  mode?: keyof typeof modes;
  fog?: number;
  pictures?: boolean;
  turns: (Direction | null)[];
  /** The moves to get through at once, so that the board has filled and the code is warm. */
  skipped: number;
}

let time = 0;
let isPlaying: () => boolean;

/** Shows so many frames, as quickly as the browser can, while the game sees each one last `frameMs`. */
export async function runFrames(count: number, frameMs = 1000 / 60): Promise<void> {
  for (let frame = 0; frame < count; frame++) {
    time += frameMs;
    await new Promise(requestAnimationFrame);
  }
  // A game that has stopped would look very cheap.
  if (!isPlaying()) throw new Error('The recorded game has ended');
}

function takeOverTime(): void {
  const requestFrame = requestAnimationFrame;
  performance.now = () => time;
  window.requestAnimationFrame = (callback) => requestFrame(() => callback(time));
}

export async function mountRecorded(host: HTMLElement, recorded: Recorded): Promise<void> {
  const { rules, mode, fog, pictures, turns, skipped } = recorded;
  takeOverTime();
  const { game } = mountGame(host, {
    rules: { ...rules, modes: mode ? [modes[mode]] : [] },
    fog,
    theme: pictures ? pictured() : undefined,
    autoStart: true,
    bot: ({ tick }) => turns[tick] ?? undefined,
  });
  isPlaying = () => game.snapshot().status === 'playing';
  await runFrames(skipped, MOVE_MS);
}
