import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { OwnBot } from '../examples/OwnBot';
import ownBot from '../examples/OwnBot?raw';
import { example, slider } from '../kit/example';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { botScores } from '../kit/player';
import { call } from '../kit/source';
import { toolbarProps } from '../kit/toolbar';
import { untilVisited } from '../kit/visitor';

/** A bot is a function from a game to a direction, and can take any seat. None is shipped unless you import it. */
export default { ...gameMeta, title: 'Ways to play/Bots' } satisfies Meta<GameArgs>;

/** It fills the board. Raise the speed if you cannot wait: a game that no person plays takes it at once. */
export const Autopilot: StoryObj<{ speed: number; width: number; height: number }> = {
  name: 'Watch the autopilot',
  render: ({ speed, width, height }, story) => (
    <SnakeGame
      {...toolbarProps(story)}
      rules={{ width, height, speed, seed: 7 }}
      bot={call(createAutopilot)}
      autoStart
    />
  ),
  args: { speed: 40, width: 14, height: 12 },
  argTypes: { speed: slider(1, 1000), width: slider(4, 40), height: slider(4, 40) },
  parameters: { live: ['speed'], controls: { include: ['speed', 'width', 'height'] } },
  play: untilVisited(botScores),
};

/** `undefined` keeps a seat for you. The control offers three strengths. */
export const Rival: GameStory = {
  name: 'Play against a bot',
  args: { bot: 'easy rival', rules: { foodCount: 2, seed: 7 } },
};

/** Bots in every seat. */
export const Brawl: GameStory = {
  name: 'Four bots',
  args: {
    bot: 'four bots',
    autoStart: true,
    rules: { width: 24, height: 20, foodCount: 6, lives: 3, speed: 10, seed: 7 },
  },
};

/** The `board` entry has what a bot needs to read a game. */
export const Own: GameStory = {
  ...example(OwnBot, ownBot, { speed: slider(1, 60) }),
  name: 'Your own bot in ten lines',
  play: untilVisited(botScores),
};
