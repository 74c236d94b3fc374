import { type Rules, SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Art } from '@snakekit/react-snake/themes';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { OwnLevel } from '../examples/OwnLevel';
import ownLevel from '../examples/OwnLevel?raw';
import { example } from '../kit/example';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { playerOf } from '../kit/player';
import { call } from '../kit/source';
import { toolbarProps } from '../kit/toolbar';
import { untilVisited } from '../kit/visitor';

/** Rules are plain data. Edit them in the controls, and the game follows. */
export default { ...gameMeta, title: 'Ways to play/Rules' } satisfies Meta<GameArgs>;

/** The limit counts game time, so a pause costs nothing and a replay agrees. */
export const TimeLimit: GameStory = {
  name: 'Time limit',
  args: { rules: { timeLimit: 30, foodCount: 8, edges: 'wrap', seed: 7 } },
  play: untilVisited((story) => playerOf(story).reads('time', '30')),
};

/** Reaching `winScore` wins, and the HUD shows the way there. */
export const WinScore: GameStory = {
  name: 'A score to reach',
  args: { rules: { winScore: 10, foodCount: 3, seed: 7 } },
  play: untilVisited((story) => playerOf(story).reads('hud', '10')),
};

/** With `restock: false`, all of `foodAt` is laid out, and eating the last wins. A label is shown and read out. */
export const Placed: GameStory = {
  name: 'Placed and labelled food',
  args: {
    rules: {
      restock: false,
      foodAt: [
        { x: 4, y: 3, label: 'Breakfast' },
        { x: 13, y: 4, label: 'Lunch' },
        { x: 10, y: 12, label: 'A midnight snack' },
      ],
      seed: 7,
    },
    autoStart: true,
  },
};

/** Kinds of food, drawn by weight. The theme gives each name its picture. */
export const Foods: StoryObj<Pick<Rules, 'foods'> & Pick<Art, 'things'>> = {
  name: 'Kinds of food',
  render: ({ foods, things }, story) => {
    const { theme, locale } = toolbarProps(story);
    return (
      <SnakeGame
        rules={{ foods, foodCount: 6, seed: 7 }}
        theme={{ ...theme, art: { ...theme?.art, things } }}
        locale={locale}
        attract={call(createAutopilot)}
      />
    );
  },
  args: {
    foods: [
      { name: 'grape' },
      { name: 'melon', points: 3, growth: 3 },
      { name: 'gem', points: 10, growth: 0, weight: 0.3 },
    ],
    things: { grape: [{ text: '🍇' }], melon: [{ text: '🍉' }], gem: [{ text: '💎' }] },
  },
  parameters: { controls: { include: ['foods', 'things'] } },
};

/** Fog is a look, so it goes with any rules. */
export const Fog: GameStory = { args: { fog: 3, rules: { foodCount: 6, seed: 7 }, attract: 'autopilot' } };

/** Half a move per second faster after every second food, up to a limit. */
export const SpeedCurve: GameStory = {
  name: 'Speed curve',
  args: { rules: { speed: { base: 5, add: 0.5, every: 2, max: 15 }, seed: 7 } },
};

/** Only the cells that change are repainted, so a large board costs no more than a small one. */
export const LargeBoard: GameStory = {
  name: 'A large board',
  args: { rules: { width: 60, height: 48, foodCount: 120, speed: 40, seed: 7 }, attract: 'autopilot' },
};

/** A level is text. A mistake in it gets an error with its line and column. */
export const Own: GameStory = { ...example(OwnLevel, ownLevel), name: 'A level of your own' };
