import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import './welcome.css';

const autopilot = createAutopilot();

const rules = {
  width: 14,
  height: 12,
  start: { head: { x: 8, y: 4 }, length: 7 },
  foodCount: 4,
  speed: 5,
  seed: 3,
};

const STOPS = [
  [
    'docs/the-game-snakegame--overview',
    'Try every prop',
    'Change a control, and copy the code that it gives.',
  ],
  ['docs/brands--overview', 'Make it yours', 'Your colours, mascot and products, in under 40 lines.'],
  [
    'story/recipes--not-found-page',
    'Start from a recipe',
    'A 404 page, a waiting screen, your own HUD or board.',
  ],
  ['story/galleries--modes', 'Modes and levels', 'They combine freely, for one to four players.'],
  [
    'story/ways-to-play-bots--autopilot',
    'Let it play itself',
    'An autopilot that fills the board, and three rivals.',
  ],
  [
    'story/ways-to-play-challenges--ghost',
    'Every game is a link',
    'Watch it, race its ghost, or check its score on a server.',
  ],
];

export const Hero = () => (
  <div className="hero">
    <div>
      <h1>Snake for React, in one line</h1>
      <p>
        For a 404 page, a long wait, or just because. It plays by keyboard, touch, gamepad and screen reader.
      </p>
      <ul>
        <li>Fits its container, and leaves your keys and CSS alone</li>
        <li>Renders on a server, and works under a strict CSP</li>
        <li>No React render on a plain move, and no work when idle</li>
      </ul>
    </div>
    <SnakeGame rules={rules} attract={autopilot} />
  </div>
);

export const Tour = () => (
  <nav className="tour" aria-label="Tour">
    {STOPS.map(([path, title, text]) => (
      <a key={path} href={`./?path=/${path}`} target="_top">
        <strong>{title}</strong>
        {text}
      </a>
    ))}
  </nav>
);
