import { SnakeGame } from '@snakekit/react-snake';
import { dailyRules } from '@snakekit/react-snake/replay';

// `day` is written YYYY-MM-DD. For today's challenge, `dailyRules(new Date())` works too.
export function DailyChallenge({ day = '2027-03-14', ...props }) {
  return <SnakeGame rules={dailyRules(day)} caption={day} autoStart {...props} />;
}
