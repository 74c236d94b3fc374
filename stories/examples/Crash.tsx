import { type Bot, SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';

const straightOn: Bot = () => undefined;
const foodAt = [10, 12, 14].map((x) => ({ x, y: 13 }));

export const Crash = (props: SnakeGameProps) => (
  <SnakeGame
    rules={{ start: { head: { x: 7, y: 13 } }, foodAt, speed: 12, seed: 7 }}
    bot={straightOn}
    autoStart
    {...props}
  />
);
