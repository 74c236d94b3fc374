import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { de } from '@snakekit/react-snake/locales';
import type { Theme } from '@snakekit/react-snake/themes';
import bone from './slinkwurst/bone.svg';
import dog from './slinkwurst/dog.svg';
import logo from './slinkwurst/logo.svg';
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
    things: { Knochen: [{ image: bone }], Wurst: [{ image: sausage }], Dose: [{ image: tin }] },
  },
};
const foods = [{ name: 'Knochen' }, { name: 'Wurst', points: 3 }, { name: 'Dose', points: 10, weight: 0.4 }];
const prize = { text: 'Eine Wurst gratis', code: 'WUFF', link: { href: '/laden', text: 'Zum Laden' } };
const brand = { theme, prize, locale: de, logo: { src: logo, alt: 'Slinkwurst' } };
const autopilot = createAutopilot();

export const Slinkwurst = ({ goal = 30, speed = 5, ...props }) => (
  <SnakeGame
    rules={{ width: 12, height: 12, start: { length: 5 }, foods, foodCount: 5, speed, winScore: goal }}
    strings={{ title: 'Wurstjagd', play: 'Gassi!', score: 'Leckerli', over: 'Hundepech!' }}
    {...{ ...brand, attract: autopilot, ...props }}
  />
);
