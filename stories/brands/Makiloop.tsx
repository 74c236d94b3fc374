import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Theme } from '@snakekit/react-snake/themes';
import cat from './makiloop/cat.svg';
import counter from './makiloop/counter.svg';
import egg from './makiloop/egg.svg';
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
    things: { egg: [{ image: egg }], salmon: [{ image: salmon }], tea },
  },
};
const foods = [{ name: 'egg' }, { name: 'salmon', points: 3 }, { name: 'tea', growth: 0, weight: 0.5 }];
const autopilot = createAutopilot();
const rules = { width: 12, height: 12, start: { length: 6 }, speed: 6, foods, foodCount: 5 };

export const Makiloop = ({ caption = 'Makiloop', seconds = 60, ...props }) => (
  <SnakeGame
    rules={{ ...rules, edges: 'wrap', timeLimit: seconds }}
    strings={{ play: 'Take a seat', score: 'Plates', timeUp: 'The bill, please' }}
    {...{ theme, caption, attract: autopilot, ...props }}
  />
);
