import type { Meta } from '@storybook/react-vite';
import { OwnLevel } from '../examples/OwnLevel';
import ownLevel from '../examples/OwnLevel?raw';
import { example } from '../kit/example';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { playerOf } from '../kit/player';

/** Rules are plain data. Edit them in the controls, and the game follows. */
export default { ...gameMeta, title: 'Ways to play/Rules' } satisfies Meta<GameArgs>;

/** The limit counts game time, so a pause costs nothing and a replay agrees. */
export const TimeLimit: GameStory = {
  name: 'Time limit',
  args: { rules: { timeLimit: 30, foodCount: 8, edges: 'wrap', seed: 7 } },
  play: (story) => playerOf(story).reads('time', '30'),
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
