import type { SnakeActions } from '@snakekit/react-snake';
import { flushSync } from 'react-dom';
import { tourBot, tourRules } from '../tour';
import { smoothFloor, stepFloor } from './floors';
import { mountGame, mountReplay, snakekit } from './ours';
import { reactGameSnake, reactSnakeLib } from './peers';
import { pictured } from './pictured';
import type { Subject } from './subject';

const subjects = {
  step: snakekit({ motion: 'step' }),
  smooth: snakekit({}),
  fog: snakekit({ fog: 4 }),
  threeFoods: snakekit({ rules: { foodCount: 3 } }),
  // Made on demand, as drawing the photos would warm the canvas up for every other subject.
  pictured: (...game: Parameters<Subject>) =>
    snakekit({ rules: { foodCount: 3 }, theme: pictured() })(...game),
  stepFloor,
  smoothFloor,
  reactGameSnake,
  reactSnakeLib,
};

export type SubjectName = keyof typeof subjects;

const newHost = (): HTMLElement => document.body.appendChild(document.createElement('div'));
const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
/** Resolves once what has changed is on the screen. */
const painted = (): Promise<number> => nextFrame().then(nextFrame);

let counters: (() => number)[] = [];
let game: SnakeActions;
let scrubber: HTMLInputElement;

/** What the benchmarks ask of the page. */
const bench = {
  async play(subject: SubjectName, side: number, length: number, copies = 1): Promise<void> {
    counters = Array.from({ length: copies }, () => {
      const host = newHost();
      // Piled up, so that all of them are in view.
      host.style.position = 'absolute';
      return subjects[subject](host, side, length);
    });
    await painted();
  },

  /** Of the slowest copy. */
  moves: (): number => Math.min(...counters.map((count) => count())),

  async resize(width: number): Promise<void> {
    document.querySelector<HTMLElement>('[data-snake-game]')!.style.width = `${width}px`;
    await painted();
  },

  /** A player's game on a wrapping board, which goes straight on and never meets its food. */
  mountPlain(speed: number): void {
    ({ game } = mountGame(newHost(), { rules: { speed, edges: 'wrap', foodAt: [{ x: 0, y: 0 }] } }));
  },
  mountTouring(speed: number): void {
    ({ game } = mountGame(newHost(), { rules: { ...tourRules(100, 3), speed }, bot: tourBot }));
  },
  act: (action: 'start' | 'pause'): void => game[action](),
  async reachMove(tick: number): Promise<void> {
    while (game.snapshot().tick < tick) await sleep(200);
  },

  async mountAndUnmount(times: number): Promise<void> {
    for (let count = 0; count < times; count++) {
      const host = newHost();
      const { game, root } = mountGame(host, {});
      game.start();
      await painted();
      root.unmount();
      host.remove();
    }
  },

  async mountReplay(moves: number): Promise<void> {
    scrubber = mountReplay(newHost(), moves);
    await painted();
  },
  async seek(move: number): Promise<void> {
    // React notices a new value only when it comes through the native setter.
    Reflect.set(HTMLInputElement.prototype, 'value', move, scrubber);
    flushSync(() => scrubber.dispatchEvent(new Event('input', { bubbles: true })));
    await painted();
    if (Math.abs(scrubber.valueAsNumber - move) > 20)
      throw new Error(`The replay did not go to move ${move}`);
  },
};

export type PageBench = typeof bench;

Object.assign(window, { bench });
