import { type Rules, SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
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
  render: ({ modes, level, edges }, story) => (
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

/** After every fifth food a creature appears for a countdown, worth more the sooner it is caught. */
export const Bonus: Story = { args: { modes: ['bonus'] } };

/** Every second food leaves a new wall, never near a head and never cutting the board in two. */
export const Bricks: Story = { args: { modes: ['bricks'] } };

/** The body is solid only on every other cell of the board. The head can cross the holes. */
export const Cheese: Story = { args: { modes: ['cheese'] } };

/** A second snake copies every move, turned by half a circle. */
export const Mirror: Story = { args: { modes: ['mirror'] } };

/** Nothing kills: a blocked snake waits. */
export const Peaceful: Story = { args: { modes: ['peaceful'] } };

/** Each food has a poisonous double, which shortens the snake. */
export const Poison: Story = { args: { modes: ['poison'] } };

/** Food comes in pairs. Eating one brings the head out of the other. */
export const Portals: Story = { args: { modes: ['portals'] } };

/** Food drifts and bounces off things. */
export const Runaway: Story = { args: { modes: ['runaway'] } };

/** Eating leaves a stone copy of the body, which crumbles in time. */
export const Statues: Story = { args: { modes: ['statues'] } };

/** Eating swaps head and tail. */
export const Twin: Story = { args: { modes: ['twin'] } };

/** A mode is a name and a hook or two. This one is drawn in every theme and recorded in replays like any other. */
export const Own: Story = { ...example(OwnMode, ownMode), name: 'A mode of your own' };
