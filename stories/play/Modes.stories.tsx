import { type Rules, SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { textIn } from '@snakekit/react-snake/core';
import { levels } from '@snakekit/react-snake/levels';
import * as allModes from '@snakekit/react-snake/modes';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { OwnMode } from '../examples/OwnMode';
import ownMode from '../examples/OwnMode?raw';
import { example } from '../kit/example';
import { call } from '../kit/source';
import { toolbarProps } from '../kit/toolbar';

interface Args extends Pick<Rules, 'edges'> {
  modes: (keyof typeof allModes)[];
  level?: keyof typeof levels;
}

type Story = StoryObj<Args>;

/** Modes combine with each other, with any level and with either kind of edge. Only those that you import are shipped. */
export default {
  title: 'Ways to play/Modes',
  render: ({ modes = [], level, edges }, story) => (
    <SnakeGame
      {...toolbarProps(story)}
      rules={{ ...(level && levels[level]), modes: modes.map((name) => allModes[name]), edges, seed: 7 }}
      attract={call(createAutopilot)}
    />
  ),
  argTypes: {
    modes: { control: 'check', options: Object.keys(allModes) },
    level: { control: 'select', options: Object.keys(levels) },
    edges: { control: 'inline-radio', options: ['solid', 'wrap'] },
  },
} satisfies Meta<Args>;

/** Tick any set in the controls. */
export const Combined: Story = { args: { modes: ['portals', 'poison', 'bricks'], level: 'garden' } };

const alone = (name: keyof typeof allModes): Story => ({
  args: { modes: [name] },
  parameters: { docs: { description: { story: textIn(allModes[name].about!.description, 'en') } } },
});

export const Arrows = alone('arrows');
export const Bonus = alone('bonus');
export const Bricks = alone('bricks');
export const Bridges = alone('bridges');
export const Cheese = alone('cheese');
export const Crates = alone('crates');
export const Dimensions = alone('dimensions');
export const Gates = alone('gates');
export const Hotdog = alone('hotdog');
export const Locks = alone('locks');
export const Magnet = alone('magnet');
export const Mines = alone('mines');
export const Mirror = alone('mirror');
export const Peaceful = alone('peaceful');
export const Poison = alone('poison');
export const Portals = alone('portals');
export const PowerUps = alone('powerUps');
export const Runaway = alone('runaway');
export const Shields = alone('shields');
export const Statues = alone('statues');
export const Trails = alone('trails');
export const Twin = alone('twin');

/** A mode is a name and a hook or two. This one is drawn in every theme and recorded in replays like any other. */
export const Own: Story = { ...example(OwnMode, ownMode), name: 'A mode of your own' };
