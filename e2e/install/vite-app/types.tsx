// Type-checked against the shipped declarations, and never run.
import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { garden } from '@snakekit/react-snake/levels';
import { zhHant } from '@snakekit/react-snake/locales';
import { poison, twin } from '@snakekit/react-snake/modes';
import { wormy } from '@snakekit/react-snake/presets';
import { neon } from '@snakekit/react-snake/themes';

export * as board from '@snakekit/react-snake/board';

export const right = (
  <SnakeGame
    preset={wormy}
    rules={{ ...garden, modes: [twin, poison] }}
    theme={neon}
    locale={zhHant}
    bot={createAutopilot()}
  />
);

// @ts-expect-error The engine's types must reach the props, and not decay to `any`.
export const wrong = <SnakeGame rules={{ width: 'wide' }} />;
