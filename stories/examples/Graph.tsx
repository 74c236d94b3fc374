import { SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';

// Put your own year here: a number for each day, from 0 for idle to 4 for busiest.
const days = Array.from({ length: 53 * 7 }, () => Math.floor(Math.random() ** 2 * 5));
const foodAt = days.flatMap((n, day) => (n ? { x: Math.floor(day / 7), y: day % 7, kind: `${n}` } : []));

const greens = ['#1fae4b55', '#1fae4b88', '#1fae4bbb', '#1fae4b']; // Translucent, to suit light and dark.
const things = Object.fromEntries(greens.map((color, index) => [index + 1, [{ color }]]));
const foods = Object.keys(things).map((name) => ({ name, growth: 0 }));
const rules = { width: 53, height: 7, start: { length: 5 }, restock: false, foods, foodAt };
const bare: SnakeGameProps = { bot: createAutopilot(), hide: ['hud', 'screens', 'frame', 'points'] };

export function Graph({ body = '#8250df', speed = 12, ...props }) {
  const theme = { colors: { field: 'transparent', body }, art: { floor: [{ color: '#8882' }], things } };
  const game = { rules: { ...rules, speed }, theme, style: { width: '100%' } };
  return <SnakeGame loop {...bare} {...game} {...props} />;
}
