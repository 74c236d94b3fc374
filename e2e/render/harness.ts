// Runs in the page: a renderer on a scene that a test moves by hand, and ways to read its picture.
import { advance, createGame, type Direction, type Game, type Rules } from '@snakekit/react-snake/core';
import {
  canTurn,
  cellOf,
  cloneGame,
  DIRECTIONS,
  lookAhead,
  meaningOf,
  setTile,
} from '@snakekit/react-snake/board';
import * as board from '@snakekit/react-snake/board';
import { encodeReplay } from '@snakekit/react-snake/replay';
import { parseLevel } from '@snakekit/react-snake/levels';
import * as modes from '@snakekit/react-snake/modes';
import { themes, type Theme } from '@snakekit/react-snake/themes';
import * as presets from '@snakekit/react-snake/presets';
import {
  pictureOf,
  SnakeGame,
  type SnakeGameProps,
  SnakeReplay,
  type SnakeReplayProps,
  SnakeView,
  type SnakeViewProps,
} from '@snakekit/react-snake';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import type { Scene, Signal } from '../../packages/react-snake/src/runtime/scene';
import { createRenderer } from '../../packages/react-snake/src/render/renderer';

const looks: Record<string, Theme> = {
  default: {},
  ...themes,
  pictured: {
    art: { head: [{ text: 'W', upright: true }], segment: [{ text: 'o' }], foods: [[{ text: '@' }]] },
  },
  ...Object.fromEntries(Object.entries(presets).map(([name, preset]) => [name, preset.theme])),
};

export interface Setup {
  /** A built-in one by name, or any. */
  theme?: string | Theme;
  smooth?: boolean;
  fog?: number;
  level?: string;
  rules?: Rules;
  modes?: string[];
  /** The speed of a ghost that plays the same board with another seed. */
  ghost?: number;
  /** The canvas's width in CSS pixels. */
  size?: number;
}

/** Heads for the nearest item by any way that is clear for one move. */
function greedy(game: Game): (Direction | undefined)[] {
  return game.snakes.slice(0, game.rules.players).map((snake) => {
    const cost = (heading: number) => {
      const { to, stop } = lookAhead(game, snake, heading);
      if (stop) return 1e6;
      const { x, y } = cellOf(game, to);
      const wanted = game.items.filter((item) => meaningOf(game, item) !== 'obstacle');
      const items = wanted.map((item) => cellOf(game, item.cell));
      return Math.min(1e5, ...items.map((item) => Math.abs(item.x - x) + Math.abs(item.y - y)));
    };
    const ways = [0, 1, 2, 3].filter((heading) => canTurn(snake, heading));
    return DIRECTIONS[ways.sort((one, other) => cost(one) - cost(other))[0]!];
  });
}

const rulesOf = (setup: Setup) =>
  ({
    ...(setup.level && parseLevel(setup.level)),
    ...setup.rules,
    modes: setup.modes?.map((name) => modes[name as keyof typeof modes]),
  }) as Rules;

function mount(setup: Setup, parent: Element = document.body) {
  const { smooth = true, fog = 0, size = 360 } = setup;
  const theme = typeof setup.theme === 'object' ? setup.theme : looks[setup.theme ?? 'default']!;
  const rules = rulesOf(setup);
  const game = createGame(rules);
  const ghost = setup.ghost ? createGame({ ...rules, seed: 'ghost', speed: setup.ghost }) : undefined;

  const root = parent.appendChild(document.createElement('div'));
  root.className = 'sk-root';
  for (const [name, color] of Object.entries(theme.colors ?? {}))
    root.style.setProperty(`--sk-theme-${name}`, color);
  const canvas = root.appendChild(document.createElement('canvas'));
  canvas.className = 'sk-canvas';
  canvas.style.cssText = `display:block;width:${size}px;height:${(size * game.height) / game.width}px`;

  const listeners = new Set<(signal: Signal) => void>();
  const scene: Scene = {
    game,
    ghost,
    progress: 1,
    facing: (snake) => snake.heading,
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const look = { theme, smooth: smooth && !theme.stepped, fog };
  const renderer = createRenderer(canvas, scene, look, console.error)!;
  const send = (signal: Signal) => listeners.forEach((listener) => listener(signal));

  // The renderer draws in a microtask, so awaiting any of these awaits its picture.
  return {
    root,
    canvas,
    game,
    send,
    async move(turn = greedy(game)) {
      advance(game, turn);
      while (ghost?.status === 'playing' && ghost.time < game.time - 1e-9) advance(ghost, greedy(ghost));
      scene.progress = game.status === 'playing' ? 0 : 1;
      send('move');
    },
    async frame(progress: number) {
      scene.progress = progress;
      send('frame');
    },
    repaint: async () => void canvas.dispatchEvent(new Event('contextrestored')),
    liftFog: () => renderer.setLook({ ...look, fog: 0 }),
    remove() {
      renderer.stop();
      root.remove();
    },
  };
}

function pixels(canvas: HTMLCanvasElement): ImageData {
  // Reading a copy leaves the canvas itself on whatever path the browser draws it by.
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  })!;
  // Fog is the canvas's background. Without it there is none, so a seam stays transparent.
  copy.fillStyle = getComputedStyle(canvas).backgroundColor;
  copy.fillRect(0, 0, canvas.width, canvas.height);
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height);
}

/** The colour at a place on a canvas, given as shares of its width and height. */
function colorAt(canvas: HTMLCanvasElement, across: number, down: number): number[] {
  const { data, width, height } = pixels(canvas);
  const at = (Math.floor(down * height) * width + Math.floor(across * width)) * 4;
  return [...data.slice(at, at + 3)];
}

/** The middle of all pixels of one colour, as shares of the canvas's width and height. */
function centreOf(canvas: HTMLCanvasElement, color: number[]): { x: number; y: number } {
  const { data, width, height } = pixels(canvas);
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (color.some((channel, index) => channel !== data[at * 4 + index])) continue;
    x += (at % width) + 0.5;
    y += Math.floor(at / width) + 0.5;
    count++;
  }
  return { x: x / count / width, y: y / count / height };
}

let reactRoot: Root | undefined;

/** Renders the whole component, or gives it new props. */
function render(props: SnakeGameProps): void {
  const root = (reactRoot ??= createRoot(document.body.appendChild(document.createElement('div'))));
  flushSync(() => root.render(createElement(SnakeGame, props)));
}

/** Renders a `<SnakeView>`. Its first picture comes with the next frame, and later ones with `show`. */
function view(first: SnakeViewProps) {
  const host = document.body.appendChild(document.createElement('div'));
  const root = createRoot(host);
  const show = async (props: SnakeViewProps) => flushSync(() => root.render(createElement(SnakeView, props)));
  void show(first);
  return { show, canvas: () => host.querySelector('canvas')! };
}

function replay(props: SnakeReplayProps): void {
  const root = createRoot(document.body.appendChild(document.createElement('div')));
  flushSync(() => root.render(createElement(SnakeReplay, props)));
}

async function painted(): Promise<void> {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}

const newGame = (setup: Setup) => createGame(rulesOf(setup));

const engine = { advance, cloneGame, createGame, encodeReplay, greedy, newGame, setTile, board, modes };
const harness = {
  ...engine,
  mount,
  render,
  view,
  replay,
  painted,
  pictureOf,
  pixels,
  colorAt,
  centreOf,
  looks,
};

declare global {
  interface Window {
    harness: typeof harness;
  }
}

window.harness = harness;
