import { SnakeBoard, SnakeHud, SnakeOverlay, SnakeRoot } from '@snakekit/react-snake';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { playerOf } from '../kit/player';
import { toolbarProps } from '../kit/toolbar';
import { untilVisited } from '../kit/visitor';

/** The scores, the caption, and the switches for pause, sound and full screen. It shows what the rules call for. */
export default {
  title: 'Parts/SnakeHud',
  component: SnakeHud,
  render: (args, story) => (
    <SnakeRoot {...toolbarProps(story)} rules={{ lives: 3, timeLimit: 60, seed: 7 }} caption="Round 1">
      <SnakeHud {...args} />
      <SnakeBoard>
        <SnakeOverlay />
      </SnakeBoard>
    </SnakeRoot>
  ),
  argTypes: { children: { control: 'text' } },
  parameters: { reference: true },
} satisfies Meta<typeof SnakeHud>;

export const Full: StoryObj<typeof SnakeHud> = {
  name: 'With lives, time and a caption',
  args: { className: 'my-hud', style: { fontFamily: 'monospace' } },
  play: untilVisited((story) => playerOf(story).reads('lives', '3')),
};

/** Children take the place of the caption. */
export const Goal: StoryObj<typeof SnakeHud> = {
  name: 'With a goal of your own',
  args: { children: 'Eat ten to win a mug' },
  play: untilVisited((story) => playerOf(story).reads('caption', 'win a mug')),
};
