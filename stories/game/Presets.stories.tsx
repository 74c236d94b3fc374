import type { Meta } from '@storybook/react-vite';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';

/** Four classic games. A preset is rules, look and flow as plain data, and any other prop overrides it. */
export default { ...gameMeta, title: 'The game/Presets' } satisfies Meta<GameArgs>;

/** Black on white, with food in a new colour each time. It speeds up as the snake grows. */
export const Paper: GameStory = { args: { preset: 'paper' } };

/** A green worm on a black grid, starting anywhere. Any key plays. */
export const Wormy: GameStory = { args: { preset: 'wormy' } };

/** Starts slowly, and gains a move per second with every food. */
export const Rush: GameStory = { args: { preset: 'rush' } };

/** Slow, with three lives and a snake of one cell. */
export const Beginner: GameStory = { args: { preset: 'beginner' } };
