import type { Preset } from '../runtime/options';
import { beginnerLook } from '../themes/classic/beginner';
import { paperLook } from '../themes/classic/paper';
import { rushLook } from '../themes/classic/rush';
import { wormyLook } from '../themes/classic/wormy';

export type { Preset };

/** Black on white, with food in a new colour each time. It speeds up as the snake grows, and is won at 512. */
export const paper: Preset = {
  rules: {
    width: 32,
    height: 24,
    start: { head: { x: 7, y: 5 } },
    speed: { base: 0, add: 1, every: 16, by: 'length', min: 4 },
    winLength: 512,
  },
  theme: paperLook,
  motion: 'step',
  welcome: true,
  startOn: 'click',
  returnAfter: 3000,
  sound: true,
  soundEffects: ['eat'],
};

/** A green worm on a black grid, starting anywhere. Any key plays. */
export const wormy: Preset = {
  rules: { width: 40, height: 25, start: { head: 'random' }, speed: 10 },
  theme: wormyLook,
  motion: 'step',
  startOn: 'key',
};

/** Starts slowly, and gains a move per second with every food. */
export const rush: Preset = {
  rules: {
    width: 20,
    height: 20,
    start: { head: { x: 10, y: 10 }, direction: 'left', coiled: true },
    speed: { base: 3, add: 1, max: 60 },
  },
  theme: rushLook,
  motion: 'step',
  autoStart: true,
  caption: 'Rush',
};

/** As a call it can be marked pure, which a bundler needs in order to drop a preset that nobody imports. */
const oneMoveEvery = (milliseconds: number): number => 1000 / milliseconds;

/** Slow, with three lives and a snake of one cell. */
export const beginner: Preset = {
  rules: {
    width: 30,
    height: 20,
    start: { head: { x: 15, y: 10 }, length: 1 },
    speed: /* @__PURE__ */ oneMoveEvery(300),
    lives: 3,
  },
  theme: beginnerLook,
  motion: 'step',
  autoStart: true,
};
