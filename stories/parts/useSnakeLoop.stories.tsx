import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Orbit } from '../examples/Orbit';
import orbit from '../examples/Orbit?raw';
import { eventually } from '../kit/player';
import { untilVisited } from '../kit/visitor';

/**
 * The game's clock, which works by itself in any component. It keeps its rate on any display, runs several
 * ticks in a frame if it must, and never bursts after a stall.
 */
export default {
  title: 'Parts/useSnakeLoop',
  component: Orbit,
  argTypes: {
    ticksPerSecond: { control: { type: 'range', min: 0, max: 120 } },
    resetKey: { control: 'text' },
  },
  parameters: { reference: true, actions: { disable: false } },
} satisfies Meta<typeof Orbit>;

export const Clock: StoryObj<typeof Orbit> = {
  name: 'Ticks and frames',
  args: { running: true, ticksPerSecond: 2, onTick: fn() },
  parameters: { file: orbit },
  play: untilVisited(({ args }) => eventually(() => expect(args.onTick).toHaveBeenCalled())),
};
