import type { Meta } from '@storybook/react-vite';
import { OwnBot } from '../examples/OwnBot';
import ownBot from '../examples/OwnBot?raw';
import { example } from '../kit/example';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { botScores } from '../kit/player';

/** A bot is a function from a game to a direction, and can take any seat. None is shipped unless you import it. */
export default { ...gameMeta, title: 'Ways to play/Bots' } satisfies Meta<GameArgs>;

/** It fills the board. Raise `rules.speed` if you cannot wait. */
export const Autopilot: GameStory = {
  name: 'Watch the autopilot',
  args: { bot: 'autopilot', autoStart: true, rules: { width: 14, height: 12, speed: 40, seed: 7 } },
  play: botScores,
};

/** `undefined` keeps a seat for you. The control offers three strengths. */
export const Rival: GameStory = {
  name: 'Play against a bot',
  args: { bot: 'easy rival', rules: { players: 2, foodCount: 2, seed: 7 } },
};

/** Bots in every seat. */
export const Brawl: GameStory = {
  name: 'Four bots',
  args: {
    bot: 'four bots',
    autoStart: true,
    rules: { players: 4, width: 24, height: 20, foodCount: 6, lives: 3, speed: 10, seed: 7 },
  },
};

/** The `board` entry has what a bot needs to read a game. */
export const Own: GameStory = {
  ...example(OwnBot, ownBot),
  name: 'Your own bot in ten lines',
  play: botScores,
};
