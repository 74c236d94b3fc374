import { type SnakeActions, SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { useRef } from 'react';

const autopilot = createAutopilot();

export function PauseAtThree(props: SnakeGameProps) {
  const game = useRef<SnakeActions>(null);
  return (
    <SnakeGame
      ref={game}
      rules={{ speed: 30, foodCount: 5, seed: 7 }}
      bot={autopilot}
      autoStart
      onScore={(score) => score === 3 && game.current?.pause()}
      {...props}
    />
  );
}
