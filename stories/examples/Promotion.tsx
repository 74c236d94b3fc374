import { SnakeGame } from '@snakekit/react-snake';
import logo from './bakery.svg';

const art = { things: { food: [{ text: '🥐' }] } };
export const Promotion = ({ goal = 5, offer = 'A free croissant', code = 'CRUMBS', ...props }) => (
  <SnakeGame
    rules={{ width: 12, height: 12, speed: 5, winScore: goal }}
    theme={{ colors: { field: '#fbe8cc', body: '#9a3f1c' }, art }}
    logo={{ src: logo, alt: 'Crumb & Curl' }}
    prize={{ text: offer, code, link: { href: '/order', text: 'Order now' } }}
    {...props}
  />
);
