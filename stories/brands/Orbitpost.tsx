import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { es } from '@snakekit/react-snake/locales';
import type { Theme } from '@snakekit/react-snake/themes';
import letter from './orbitpost/letter.svg';
import logo from './orbitpost/logo.svg';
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
    things: { carta: [{ image: letter }], paquete: [{ image: parcel }], regalo: [{ text: '🎁' }] },
  },
};
const foods = [{ name: 'carta' }, { name: 'paquete', points: 5 }, { name: 'regalo', points: 9 }];
const walls = [2, 11, 4, 8, 12].map((x, index) => ({ x, y: [2, 1, 8, 3, 7][index]! }));
const rules = { width: 14, height: 13, start: { length: 6 }, walls, foods, foodCount: 5 };
const prize = { text: 'Un envío gratis', code: 'ORBITA', link: { href: '/enviar', text: 'Enviar ahora' } };
const brand = { theme, prize, locale: es, logo: { src: logo, alt: 'Orbitpost' }, attract: createAutopilot() };

export const Orbitpost = ({ goal = 60, lives = 3, ...props }) => (
  <SnakeGame
    rules={{ ...rules, edges: 'wrap', lives, winScore: goal }}
    strings={{ title: 'Correo espacial', play: 'Despegar', score: 'Sellos', over: 'Devuelto al remitente' }}
    {...{ ...brand, ...props }}
  />
);
