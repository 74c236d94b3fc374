import * as snake from '@snakekit/react-snake';
import * as board from '@snakekit/react-snake/board';
import * as bots from '@snakekit/react-snake/bots';
import * as campaign from '@snakekit/react-snake/campaign';
import * as core from '@snakekit/react-snake/core';
import * as locales from '@snakekit/react-snake/locales';
import * as modes from '@snakekit/react-snake/modes';
import * as presets from '@snakekit/react-snake/presets';
import * as replay from '@snakekit/react-snake/replay';
import * as themes from '@snakekit/react-snake/themes';
import * as React from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot, type Container, hydrateRoot, type Root } from 'react-dom/client';
import { outcomeOf } from '../../../packages/core/src/replay/testing/outcome';

const roots = new Map<Container, Root>();
const game = React.createRef<snake.SnakeActions>();
const slot = (): Element => document.querySelector('#slot')!;

function render(node: React.ReactNode, container: Container = slot()): void {
  if (!roots.has(container)) roots.set(container, createRoot(container));
  flushSync(() => roots.get(container)!.render(node));
}

/** What a test can reach inside the page, as `kit`. */
const kit = {
  ...snake,
  board,
  bots,
  campaign,
  core,
  locales,
  modes,
  presets,
  replay,
  themes,
  React,
  h: React.createElement,
  createPortal,
  outcomeOf,
  render,
  /** The actions of the game that was shown last. */
  get game() {
    return game.current!;
  },
  show: (props: snake.SnakeGameProps = {}, container?: Container) =>
    render(React.createElement(snake.SnakeGame, { ...props, ref: game }), container),
  hydrate(props: snake.SnakeGameProps) {
    roots.set(slot(), hydrateRoot(slot(), React.createElement(snake.SnakeGame, { ...props, ref: game })));
  },
  async frames(count = 2) {
    while (count--) await new Promise(requestAnimationFrame);
  },
};

export type Kit = typeof kit;
Object.assign(globalThis, { kit });
