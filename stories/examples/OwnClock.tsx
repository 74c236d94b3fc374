import { SnakeView, type SnakeViewProps, useSnakeLoop } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { createGame, step } from '@snakekit/react-snake/core';
import { useState } from 'react';

const autopilot = createAutopilot();
const first = createGame({ width: 10, height: 8 });

export function OwnClock({ speed = 6, theme }: Pick<SnakeViewProps, 'theme'> & { speed?: number }) {
  const [game, setGame] = useState(first);
  const [progress, setProgress] = useState(0);
  useSnakeLoop({
    running: true,
    ticksPerSecond: speed,
    onTick: () => setGame((last) => (last.status === 'playing' ? step(last, autopilot(last, 0)) : first)),
    onFrame: setProgress,
  });
  return <SnakeView game={game} progress={progress} theme={theme} aria-label={`Move ${game.tick}`} />;
}
