import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { ja } from '@snakekit/react-snake/locales';
import type { Theme } from '@snakekit/react-snake/themes';
import cat from './makiloop/cat.svg';
import counter from './makiloop/counter.svg';
import egg from './makiloop/egg.svg';
import logo from './makiloop/logo.svg';
import roll from './makiloop/roll.svg';
import salmon from './makiloop/salmon.svg';

const tea = [
  { path: 'M12 12h.01', line: 23, color: '#2f6b3c' },
  { text: '🍵', size: 17 },
];
const theme: Theme = {
  colors: { field: '#efd9a7', body: '#17261f', frame: '#a81c12', text: '#fff8e7', accent: '#fff8e7' },
  font: 'Georgia, serif',
  radius: 2,
  art: {
    backdrop: { image: counter },
    head: [{ image: cat, upright: true }],
    tube: [],
    segment: [{ image: roll, size: 23 }],
    things: { 玉子: [{ image: egg }], 鮭: [{ image: salmon }], お茶: tea },
  },
};
const foods = [{ name: '玉子' }, { name: '鮭', points: 3 }, { name: 'お茶', growth: 0, weight: 0.5 }];
const rules = { width: 12, height: 12, start: { length: 6 }, speed: 6, foods, foodCount: 5 };
const prize = { text: 'お好きな一皿が無料', code: 'MAKI25', link: { href: '/book', text: '席を予約する' } };
const brand = { theme, prize, locale: ja, logo: { src: logo, alt: 'Makiloop' }, attract: createAutopilot() };

export const Makiloop = ({ goal = 25, seconds = 60, ...props }) => (
  <SnakeGame
    rules={{ ...rules, edges: 'wrap', timeLimit: seconds, winScore: goal }}
    strings={{ title: '回転寿司', play: 'いただきます', score: 'お皿', timeUp: 'お会計です' }}
    {...{ ...brand, ...props }}
  />
);
