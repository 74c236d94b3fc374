import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Theme } from '@snakekit/react-snake/themes';
import bone from './slinkwurst/bone.svg';
import dog from './slinkwurst/dog.svg';
import park from './slinkwurst/park.svg';
import sausage from './slinkwurst/sausage.svg';
import tin from './slinkwurst/tin.svg';

const theme: Theme = {
  colors: { field: '#d9f4f7', body: '#b9652f', frame: '#ffd23f', text: '#4a210d', accent: '#c92a22' },
  radius: 32,
  art: {
    backdrop: { image: park },
    head: [{ image: dog, upright: true }],
    tube: [{ width: 14, color: '#5a2b14' }, { width: 12 }],
    segment: [
      { path: 'M5.5 6h13v12h-13z', color: '#e8483f' },
      { path: 'M6 13l3-3 3 3 3-3 3 3', line: 1.5, color: 'white' },
    ],
    things: { bone: [{ image: bone }], sausage: [{ image: sausage }], tin: [{ image: tin }] },
  },
};
const foods = [
  { name: 'bone' },
  { name: 'sausage', points: 3, growth: 2 },
  { name: 'tin', points: 10, weight: 0.4 },
];
const autopilot = createAutopilot();

export const Slinkwurst = ({ caption = 'Slinkwurst', speed = 5, ...props }) => (
  <SnakeGame
    rules={{ width: 12, height: 10, start: { length: 5 }, foods, foodCount: 5, speed }}
    strings={{ play: 'Walkies!', score: 'Treats', over: 'Ruff luck' }}
    {...{ theme, caption, attract: autopilot, ...props }}
  />
);
