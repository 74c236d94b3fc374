import { pictureOf, type SnakeActions } from '@snakekit/react-snake';
import { createOpponent } from '@snakekit/react-snake/bots';
import { flushSync } from 'react-dom';
import { tourBot, tourRules } from '../tour';
import { type Markup, showMarkup, smoothFloor, stepFloor } from './floors';
import { mountCampaign, mountGame, mountReplay, snakekit, view } from './ours';
import { reactGameSnake, reactSnakeLib } from './peers';
import { mountRecorded, type Recorded, runFrames } from './recorded';
import { BOARD_PX, FRAME_PX } from './subject';

const subjects = {
  step: snakekit({ motion: 'step' }),
  smooth: snakekit({}),
  view,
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

const findScrubber = () => document.querySelector<HTMLInputElement>('input[type=range][aria-disabled=false]');

let counters: (() => number)[] = [];
let game: SnakeActions;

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

  markup: (): Markup => ({
    html: document.querySelector('[data-snake-game]')!.outerHTML,
    css: document.adoptedStyleSheets
      .flatMap(({ cssRules }) => Array.from(cssRules, (rule) => rule.cssText))
      .join(''),
  }),
  async showMarkup(markup: Markup): Promise<void> {
    showMarkup(newHost(), markup);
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

  async mountBare(): Promise<void> {
    mountGame(newHost(), {});
    await painted();
  },
  async mountCampaign(stages: number): Promise<void> {
    mountCampaign(newHost(), stages);
    await painted();
  },
  async mountElement(): Promise<void> {
    const element = newHost().appendChild(document.createElement('snake-game'));
    element.style.width = `${BOARD_PX + FRAME_PX}px`;
    await painted();
    if (!element.shadowRoot?.querySelector('canvas')) throw new Error('The element shows no game');
  },
  pictureOf: async (replay: string): Promise<number> => (await pictureOf(replay)).size,

  async mountHardBots(side: number): Promise<void> {
    const bot = [0, 1, 2, 3].map((seed) => createOpponent('hard', seed));
    const rules = { width: side, height: side, players: 4, seed: 1, speed: 100_000 };
    mountGame(newHost(), { rules, bot, autoStart: true });
    await painted();
  },

  mountRecorded: (recorded: Recorded): Promise<void> => mountRecorded(newHost(), recorded),
  runFrames,

  async mountReplay(replay: string): Promise<void> {
    mountReplay(newHost(), replay);
    await painted();
  },
  async replayReady(): Promise<void> {
    while (!findScrubber()) await sleep(50);
  },
  async seek(move: number): Promise<void> {
    const scrubber = findScrubber()!;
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
