import { SnakeBoard, SnakeHud, SnakeOverlay, SnakeRoot } from '@snakekit/react-snake';
import type { Meta } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { gameProps } from '../kit/choices';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { toolbarProps } from '../kit/toolbar';

/** Runs a game for the parts and hooks inside it, in any order. It takes the props of `<SnakeGame>`, but for `dpad` and `screens`. */
export default {
  ...gameMeta,
  title: 'Parts/SnakeRoot',
  component: SnakeRoot as ComponentType<GameArgs>,
  render: (args, story) => (
    <SnakeRoot {...toolbarProps(story)} {...gameProps(args)}>
      <SnakeBoard>
        <SnakeOverlay />
      </SnakeBoard>
      <SnakeHud style={{ paddingBlock: '0 6px' }} />
    </SnakeRoot>
  ),
  parameters: {
    reference: true,
    controls: { exclude: ['dpad', 'screens', 'children'] },
    docs: { controls: { exclude: ['dpad', 'screens', 'children'] } },
  },
} satisfies Meta<GameArgs>;

export const Rearranged: GameStory = { name: 'The HUD below the board' };
