import { SnakeBoard, type SnakeBoardProps, SnakeRoot } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { SvgBoard } from '../examples/SvgBoard';
import svgBoard from '../examples/SvgBoard?raw';
import { example } from '../kit/example';
import { call } from '../kit/source';
import { toolbarProps } from '../kit/toolbar';

type Story = StoryObj<SnakeBoardProps>;

/** The playing field. It takes the focus, the keys and swipes. */
export default {
  title: 'Parts/SnakeBoard',
  component: SnakeBoard,
  render: (args, story) => (
    <SnakeRoot {...toolbarProps(story)} rules={{ seed: 7 }} bot={call(createAutopilot)} autoStart>
      <SnakeBoard {...args} />
    </SnakeRoot>
  ),
  argTypes: { drawing: { control: false }, children: { control: false } },
  parameters: { reference: true },
} satisfies Meta<SnakeBoardProps>;

export const Alone: Story = { name: 'A board alone', args: { className: 'my-board', style: { margin: 8 } } };

/** Children go on top of the board. */
export const Badge: Story = {
  name: 'With a badge',
  args: {
    children: (
      <b
        style={{
          position: 'absolute',
          top: 20,
          left: 20,
          padding: '4px 10px',
          borderRadius: 8,
          color: 'white',
          background: '#c62828',
        }}
      >
        LIVE
      </b>
    ),
  },
};

/** `drawing` takes the place of the canvas. */
export const Drawing: Story = { ...example(SvgBoard, svgBoard), name: 'Your own drawing' };
