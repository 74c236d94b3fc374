import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import campaign from '../../docs/pictures/campaign.webp';
import contest from '../../docs/pictures/contest.webp';
import dialog from '../../docs/pictures/dialog.webp';
import graph from '../../docs/pictures/graph.webp';
import header from '../../docs/pictures/header.webp';
import notFound from '../../docs/pictures/not-found.webp';
import promotion from '../../docs/pictures/promotion.webp';
import quiz from '../../docs/pictures/quiz.webp';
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

const JOBS = [
  [
    'story/recipes--not-found-page',
    notFound,
    'A 404 page',
    'Walls that spell 404, and keys that work at once.',
  ],
  ['story/recipes--waiting', dialog, 'A waiting screen', 'Something to do while a slow job runs.'],
  ['story/recipes--coupon', promotion, 'A promotion', 'Your logo, a score to reach and a coupon.'],
  ['story/ways-to-play-snakecontest--open', contest, 'A contest', 'A leaderboard that checks every score.'],
  ['story/recipes--vocabulary', quiz, 'A quiz', 'Eat the right answer, from a plain list of questions.'],
  ['story/recipes--contributions', graph, 'A contribution graph', 'A year of work, eaten day by day.'],
  ['story/recipes--banner', header, 'A header', 'A snake that plays itself over your own background.'],
  ['story/ways-to-play-campaign--the-journey', campaign, 'A campaign', 'Stages, goals and stars on a map.'],
];

const STOPS = [
  [
    'docs/the-game-snakegame--overview',
    'Try every prop',
    'Change a control, and copy the code that it gives.',
  ],
  ['docs/brands--overview', 'Make it yours', 'Your colours, mascot and products, in under 40 lines.'],
  [
    'docs/recipes--overview',
    'Start from a recipe',
    'Each is one file to paste, down to your own HUD or board.',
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

export const Jobs = () => (
  <nav className="tour jobs" aria-label="Jobs">
    {JOBS.map(([path, picture, title, text]) => (
      <a key={path} href={`./?path=/${path}`} target="_top">
        <img src={picture} alt="" width={480} height={300} />
        <strong>{title}</strong>
        {text}
      </a>
    ))}
  </nav>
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
