import type { Meta } from '@storybook/react-vite';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { playerOf } from '../kit/player';
import { untilVisited } from '../kit/visitor';

/** A complete game of Snake. It needs no props, no CSS import and no provider. Change a control, and the code follows. */
export default {
  ...gameMeta,
  title: 'The game/SnakeGame',
  parameters: { reference: true },
} satisfies Meta<GameArgs>;

/** Arrows, WASD, a swipe or a gamepad steer. Without the `seed`, every game gets a fresh one. */
export const Default: GameStory = {
  play: untilVisited((story) => playerOf(story).sees('ready')),
};
