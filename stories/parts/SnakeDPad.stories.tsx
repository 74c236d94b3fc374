import { SnakeBoard, SnakeDPad, type SnakeDPadProps, SnakeOverlay, SnakeRoot } from '@snakekit/react-snake';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent } from 'storybook/test';
import { eventually, playerOf } from '../kit/player';
import { toolbarProps } from '../kit/toolbar';
import { untilVisited } from '../kit/visitor';

/** Four steering buttons, for a finger. */
export default {
  title: 'Parts/SnakeDPad',
  component: SnakeDPad,
  render: (args, story) => (
    <SnakeRoot {...toolbarProps(story)} rules={{ edges: 'wrap', seed: 7 }} style={{ width: 380 }}>
      <SnakeBoard>
        <SnakeOverlay />
      </SnakeBoard>
      <SnakeDPad {...args} />
    </SnakeRoot>
  ),
  parameters: { reference: true },
} satisfies Meta<SnakeDPadProps>;

export const Always: StoryObj<SnakeDPadProps> = {
  name: 'Always shown',
  args: { show: 'always', className: 'my-dpad', style: { marginBottom: 8 } },
  play: untilVisited(async (story) => {
    await userEvent.click(
      await eventually(() => playerOf(story).part('dpad').querySelector('[data-direction=up]')!),
    );
    await playerOf(story).sees('playing');
  }),
};
