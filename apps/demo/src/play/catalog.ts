// The levels, modes and themes behind the picker's names.
import {
  bonus,
  bricks,
  cheese,
  mirror,
  peaceful,
  poison,
  portals,
  runaway,
  statues,
  twin,
} from '@snakekit/react-snake/modes';

export { levels } from '@snakekit/react-snake/levels';
export { themes } from '@snakekit/react-snake/themes';
export { LevelPicture } from '../pictures/levels';
export { ModePicture } from '../pictures/modes';

export const MODES = { bricks, portals, twin, runaway, poison, cheese, statues, mirror, bonus, peaceful };
