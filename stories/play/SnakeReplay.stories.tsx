import { SnakeReplay, type SnakeReplayProps } from '@snakekit/react-snake';
import { garden } from '@snakekit/react-snake/levels';
import { portals } from '@snakekit/react-snake/modes';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { expect, fn } from 'storybook/test';
import { choose, lookUp, type Named } from '../kit/choices';
import { eventually, playerOf } from '../kit/player';
import { record } from '../kit/recording';
import { toolbarProps } from '../kit/toolbar';
import { untilVisited } from '../kit/visitor';

type Args = Named<SnakeReplayProps>;
type Story = StoryObj<Args>;

/** Every game is recorded, and `onGameOver` gets it as a short, URL-safe string. This plays one. */
export default {
  title: 'Ways to play/SnakeReplay',
  component: SnakeReplay as ComponentType<Args>,
  render: (args, story) => <SnakeReplay {...toolbarProps(story)} {...lookUp<SnakeReplayProps>(args)} />,
  args: { replay: record({ seed: 7, speed: 10 }, 400) },
  argTypes: { theme: choose('theme'), locale: choose('locale'), modes: { control: false } },
  parameters: { reference: true },
} satisfies Meta<Args>;

export const Default: Story = {};

/** The string holds the rules too. Built-in modes are always known; hand your own to `modes`. */
export const LevelAndMode: Story = {
  name: 'A level and a mode',
  args: { replay: record({ ...garden, modes: [portals], seed: 7 }, 300), modes: [portals] },
};

/** Waits for the play button. The steps and the scrubber work by keyboard too. */
export const Stepping: Story = {
  name: 'Move by move',
  args: { autoPlay: false, motion: 'step' },
  play: untilVisited(async (story) => {
    const player = playerOf(story);
    await eventually(() => expect(player.part('forward')).toHaveAttribute('aria-disabled', 'false'));
    await player.click('forward');
    await player.reads('move', /^1 /);
  }),
};

/** A replay has no look of its own. */
export const Restyled: Story = {
  name: 'Another look',
  args: {
    theme: 'neon',
    fog: 6,
    locale: 'zhHant',
    strings: { score: '蘋果' },
    className: 'my-replay',
    style: { width: 420 },
  },
};

/** Give the seats the names that they had in the game. */
export const Seats: Story = {
  name: 'Named seats',
  args: { replay: record({ players: 2, seed: 7 }, 400), names: ['Ann', 'Robo'] },
  play: untilVisited((story) => playerOf(story).reads('hud', 'Robo')),
};

/** A link that was cut short shows a message. */
export const Damaged: Story = {
  name: 'A damaged replay',
  args: { replay: record({ seed: 7 }, 100).slice(0, -5), onError: fn() },
  parameters: { showsError: true },
  play: untilVisited(({ args }) => eventually(() => expect(args.onError).toHaveBeenCalled())),
};
