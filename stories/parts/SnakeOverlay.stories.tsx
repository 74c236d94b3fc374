import { SnakeBoard, SnakeOverlay, type SnakeOverlayProps, SnakeRoot } from '@snakekit/react-snake';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { playerOf } from '../kit/player';
import { toolbarProps } from '../kit/toolbar';
import { untilVisited } from '../kit/visitor';

/** The start, pause, result and error screens, over the nearest `<SnakeBoard>` or `<SnakeRoot>` around it. */
export default {
  title: 'Parts/SnakeOverlay',
  component: SnakeOverlay,
  render: (args, story) => (
    <SnakeRoot {...toolbarProps(story)} rules={{ seed: 7 }}>
      <SnakeBoard>
        <SnakeOverlay {...args} />
      </SnakeBoard>
    </SnakeRoot>
  ),
  argTypes: { children: { control: 'text' }, screens: { control: false } },
  parameters: { reference: true },
} satisfies Meta<SnakeOverlayProps>;

export const Frosted: StoryObj<SnakeOverlayProps> = {
  name: 'Frosted, with a note',
  args: {
    children: 'Today’s top score wins a mug.',
    className: 'my-overlay',
    style: { backdropFilter: 'blur(6px)' },
  },
  play: untilVisited((story) => playerOf(story).reads('overlay', 'wins a mug')),
};

/** `null` shows no screen, and a steering key still starts the game. */
export const NoStart: StoryObj<SnakeOverlayProps> = {
  name: 'With no start screen',
  args: { screens: { start: null } },
  play: untilVisited(async (story) => {
    await playerOf(story).sees('ready');
    await expect(playerOf(story).part('start')).toBeNull();
  }),
};
