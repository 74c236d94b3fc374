import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import type { Theme } from '@snakekit/react-snake/themes';
import letter from './orbitpost/letter.svg';
import parcel from './orbitpost/parcel.svg';
import rock from './orbitpost/rock.svg';
import rocket from './orbitpost/rocket.svg';
import sky from './orbitpost/sky.svg';

const theme: Theme = {
  colors: { field: '#0d0b2e', body: '#ff4f7b', food: '#3fe0ff', frame: '#07061c', score: '#3fe0ff' },
  font: 'ui-monospace, monospace',
  art: {
    backdrop: { image: sky },
    head: [{ image: rocket }],
    tube: [{ width: 9 }, { width: 5.5, color: '#ffa53d' }, { width: 2, color: '#fff7d1' }],
    segment: [],
    wall: [{ image: rock }],
    things: { letter: [{ image: letter }], parcel: [{ image: parcel }], gift: [{ text: '🎁' }] },
  },
};
const foods = [
  { name: 'letter', weight: 3 },
  { name: 'parcel', points: 5, weight: 2 },
  { name: 'gift', points: 20 },
];
const walls = [2, 11, 4, 8, 12].map((x, index) => ({ x, y: [2, 1, 8, 3, 7][index]! }));
const autopilot = createAutopilot();

export const Orbitpost = ({ caption = 'ORBITPOST', lives = 3, ...props }) => (
  <SnakeGame
    rules={{ width: 14, height: 11, edges: 'wrap', start: { length: 6 }, walls, lives, foods, foodCount: 5 }}
    strings={{ play: 'Lift off', score: 'Postage', over: 'Return to sender' }}
    {...{ theme, caption, attract: autopilot, ...props }}
  />
);
