import type { Direction, Rules } from '@snakekit/react-snake/core';
import type { Theme } from '@snakekit/react-snake/themes';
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
  theme?: Theme;
  turns: (Direction | null)[];
  /** The moves to get through at once, so that the board has filled and the code is warm. */
  skipped: number;
}

const showFrame = requestAnimationFrame.bind(window);
const requests = new Map<number, FrameRequestCallback>();
let lastRequest = 0;
let time = 0;
let isPlaying: () => boolean;

/** From here on, the game gets frames and time only from `giveFrame`. */
function takeOverTime(): void {
  performance.now = () => time;
  window.cancelAnimationFrame = (request) => requests.delete(request);
  window.requestAnimationFrame = (callback) => {
    requests.set(++lastRequest, callback);
    return lastRequest;
  };
}

function giveFrame(milliseconds: number): void {
  time += milliseconds;
  for (const [request, callback] of [...requests]) if (requests.delete(request)) callback(time);
}

/** Shows so many frames as quickly as the browser can, while the game sees sixty to a second. */
export async function runFrames(count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) {
    await new Promise(showFrame);
    giveFrame(1000 / 60);
  }
  // A game that has stopped would look very cheap.
  if (!isPlaying()) throw new Error('The recorded game has ended');
}

export async function mountRecorded(host: HTMLElement, recorded: Recorded): Promise<void> {
  const { rules, mode, fog, pictures, theme, turns, skipped } = recorded;
  takeOverTime();
  const { game } = mountGame(host, {
    rules: { ...rules, modes: mode ? [modes[mode]] : [] },
    fog,
    theme: pictures ? pictured() : theme,
    autoStart: true,
    bot: ({ tick }) => turns[tick] ?? undefined,
  });
  isPlaying = () => game.snapshot().status === 'playing';
  await runFrames(3);
  for (let move = 0; move < skipped; move++) {
    giveFrame(MOVE_MS);
    // The renderer draws a move in a microtask.
    await Promise.resolve();
  }
  if (!game.snapshot().tick) throw new Error('The recorded game has not begun');
  await runFrames(10);
}
