import type { Meta } from '@storybook/react-vite';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';

/** Up to four snakes share a board, from one keyboard or from gamepads. When heads meet, the shorter snake dies. */
export default { ...gameMeta, title: 'Ways to play/Players' } satisfies Meta<GameArgs>;

/** WASD against the arrows. */
export const Two: GameStory = { args: { rules: { players: 2, foodCount: 2, seed: 7 } } };

/** The third player has IJKL. */
export const Three: GameStory = {
  args: { rules: { players: 3, width: 24, height: 20, foodCount: 3, seed: 7 } },
};

/** The fourth has the number pad. The snakes differ by pattern as well as by colour. */
export const Four: GameStory = {
  args: { rules: { players: 4, width: 24, height: 20, foodCount: 4, lives: 3, seed: 7 } },
};
