// What `scripts/jobPictures.ts` photographs: each job as its recipe makes it, on a stage of 640 × 400.
import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { journey } from '@snakekit/react-snake/campaign';
import { candy, neon } from '@snakekit/react-snake/themes';
import type { CSSProperties, ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { Contest } from '../examples/Contest';
import { Graph } from '../examples/Graph';
import { Header } from '../examples/Header';
import { Journey } from '../examples/Journey';
import { NotFound } from '../examples/NotFound';
import { Promotion } from '../examples/Promotion';
import { Quiz } from '../examples/Quiz';
import { SHORT_GAME } from './games';
import { pretendContest } from './pretendContest';

const bot = createAutopilot();
const card = { padding: 18, borderRadius: 20, background: 'white', boxShadow: '0 16px 40px #0004' };
const title = { margin: '0 0 12px', fontSize: 26 };

const SCENES: Record<string, [background: string, scene: ReactNode]> = {
  'not-found': ['#eef7dc', <NotFound bot={bot} hide={['hud', 'points']} style={{ width: 430 }} />],
  dialog: [
    'linear-gradient(135deg, #55637a, #2c3547)',
    <div style={card}>
      <h1 style={title}>Exporting your report…</h1>
      <progress value={0.6} style={{ display: 'block', width: '100%', marginBottom: 12 }} />
      <SnakeGame
        rules={{ width: 14, height: 8, foodCount: 2 }}
        theme={candy}
        bot={bot}
        autoStart
        hide={['hud', 'points']}
        style={{ width: 420 }}
      />
    </div>,
  ],
  promotion: [
    'linear-gradient(135deg, #f6c987, #e08a4a)',
    <Promotion rules={{ ...SHORT_GAME, height: 12, winScore: 3 }} hide={['hud']} style={{ width: 550 }} />,
  ],
  contest: [
    '#120b2e',
    <Contest
      theme={neon}
      hide={['hud', 'turnBased']}
      style={{ width: 616, gridTemplateColumns: '360px 1fr', alignItems: 'center' }}
    />,
  ],
  quiz: [
    'linear-gradient(135deg, #bfe3ff, #8fb8f5)',
    <Quiz autoStart hide={['best', 'sound', 'fullscreen']} style={{ height: 384, width: 336 }} />,
  ],
  graph: [
    '#0d1117',
    <div style={{ width: 1200, justifySelf: 'start', marginLeft: 32, color: '#e6edf3' }}>
      <h1 style={{ ...title, fontSize: 32, marginBottom: 24 }}>A year of contributions</h1>
      <Graph body="#c297ff" />
    </div>,
  ],
  header: [
    'linear-gradient(135deg, #35209a, #8a1f7a)',
    <div style={{ width: 620, color: 'white', textAlign: 'center' }}>
      <Header rules={{ width: 18, height: 6, start: { length: 7 }, foodCount: 4 }} />
      <h1 style={{ margin: 16, fontSize: 46, lineHeight: 1.1 }}>
        Good things come
        <br />
        in long lines
      </h1>
    </div>,
  ],
  campaign: ['#dff0c4', <Journey hide={['hud']} style={{ width: 600, height: 376 }} />],
};

const [background, scene] = SCENES[location.hash.slice(1)]!;
const stage: CSSProperties = {
  position: 'fixed',
  inset: 0,
  display: 'grid',
  gridTemplate: '100% / 100%',
  placeItems: 'center',
  background,
  fontFamily: 'system-ui, sans-serif',
};

const cleared = [3, 3, 2, 3].map((stars, index) => ({
  id: journey[index]!.id,
  stars,
  baggage: { score: 0 },
}));
localStorage.setItem('journey', JSON.stringify({ version: 1, best: {}, campaign: { cleared } }));
pretendContest({ ...SHORT_GAME, height: 18 })();
createRoot(document.querySelector('#stage')!).render(<div style={stage}>{scene}</div>);
