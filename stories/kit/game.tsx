import { SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { choose, gameProps, type Named } from './choices';
import { toolbarProps } from './toolbar';

export type GameArgs = Named<SnakeGameProps>;
export type GameStory = StoryObj<GameArgs>;

const inCategory = (category: string, props: Meta<GameArgs>['argTypes']) =>
  Object.fromEntries(Object.entries(props!).map(([prop, type]) => [prop, { ...type, table: { category } }]));

const inCodeOnly = { control: false } as const;

/** What the stories of `<SnakeGame>` share. */
export const gameMeta: Meta<GameArgs> = {
  component: SnakeGame as ComponentType<GameArgs>,
  render: (args, story) => <SnakeGame {...toolbarProps(story)} {...gameProps(args)} />,
  args: { rules: { seed: 7 } },
  argTypes: {
    ...inCategory('Game', {
      preset: choose('preset'),
      rules: { if: { arg: 'ghost', truthy: false } }, // A race has the rules of its ghost.
      bot: choose('bot'),
      attract: choose('attract'),
      ghost: choose('ghost'),
      storageKey: {},
      resume: inCodeOnly,
      nextRules: inCodeOnly,
    }),
    ...inCategory('Look', {
      theme: choose('theme'),
      motion: { control: 'inline-radio' },
      fog: { control: { type: 'number', min: 1, max: 50 } },
      locale: choose('locale'),
      strings: {},
      names: {},
      caption: {},
      logo: {},
      prize: {},
      hide: {
        control: 'inline-check',
        options: ['hud', 'best', 'sound', 'fullscreen', 'turnBased', 'points', 'frame', 'screens'],
      },
      className: {},
      style: {},
      children: { control: 'text' },
      screens: inCodeOnly,
    }),
    ...inCategory('Flow', {
      autoStart: {},
      welcome: {},
      startOn: { control: 'inline-radio' },
      returnAfter: {},
      loop: {},
      sound: {},
      soundEffects: { control: 'inline-check', options: ['eat', 'crash', 'win'] },
      sounds: inCodeOnly,
    }),
    ...inCategory('Input', {
      keys: {},
      dpad: { control: 'inline-radio' },
      turnBased: {},
      autoFocus: {},
      globalKeys: {},
    }),
    ...inCategory('Callbacks', {
      onScore: inCodeOnly,
      onGameOver: inCodeOnly,
      onStatusChange: inCodeOnly,
      onEvent: inCodeOnly,
      onQuit: inCodeOnly,
      onError: inCodeOnly,
    }),
  },
};
