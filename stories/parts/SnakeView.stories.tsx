import { SnakeView, type SnakeViewProps } from '@snakekit/react-snake';
import { createGame } from '@snakekit/react-snake/core';
import { levels } from '@snakekit/react-snake/levels';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { expect, fn } from 'storybook/test';
import { OwnClock } from '../examples/OwnClock';
import ownClock from '../examples/OwnClock?raw';
import { choose, lookUp, type Named } from '../kit/choices';
import { example, slider } from '../kit/example';
import { eventually } from '../kit/player';
import { call } from '../kit/source';
import { toolbarProps } from '../kit/toolbar';
import { untilVisited } from '../kit/visitor';

type Args = Named<Omit<SnakeViewProps, 'game'>> & { game: keyof typeof levels };

/** Draws any game of the engine. It takes no input and has no clock, so it suits a thumbnail, an editor or a game that you run yourself. */
export default {
  title: 'Parts/SnakeView',
  component: SnakeView as unknown as ComponentType<Args>,
  render: ({ game, ...args }, story) => (
    <SnakeView
      game={call(createGame, { ...levels[game], seed: 7 })}
      theme={toolbarProps(story).theme}
      {...lookUp<Omit<SnakeViewProps, 'game'>>(args)}
    />
  ),
  argTypes: {
    game: { control: 'select', options: Object.keys(levels) },
    theme: choose('theme'),
    fog: slider(0, 12),
    progress: { control: false },
    onError: { control: false },
  },
  parameters: { reference: true },
} satisfies Meta<Args>;

export const Still: StoryObj<Args> = {
  name: 'A still picture',
  args: { game: 'wormholes', fog: 0, className: 'my-view', style: { maxWidth: 420 }, onError: fn() },
};

/** With `progress`, the snake glides between two moves. */
export const Moving: StoryObj<Args> = {
  ...example(OwnClock, ownClock, { speed: slider(1, 60) }),
  name: 'On your own clock',
  play: untilVisited(({ canvas }) =>
    eventually(() => expect(canvas.getByRole('img')).toHaveAccessibleName(/Move [1-9]/)),
  ),
};
