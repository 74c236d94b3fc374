import { SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';

const bare: SnakeGameProps = { hide: ['hud', 'screens', 'frame', 'points'], style: { width: '100%' } };
const game = { bot: createAutopilot(), rules: { width: 24, height: 6, foodCount: 4, winScore: 25 } };
export function Header({ body = '#ffd23f', food = '#ff8fab', ...props }) {
  const theme = { colors: { field: 'transparent', body, food } };
  return <SnakeGame loop {...game} {...bare} theme={theme} {...props} />;
}
