import { SnakeGame, type SnakeActions } from '@snakekit/react-snake';
import type { Rules } from '@snakekit/react-snake/core';
import { verifyReplay } from '@snakekit/react-snake/replay';
import { StrictMode, useRef, useState, version } from 'react';
import { createRoot } from 'react-dom/client';

const rules: Rules = {
  seed: 1,
  start: { head: { x: 3, y: 8 } },
  foodAt: [
    { x: 3, y: 5 },
    { x: 17, y: 15 },
  ],
};

function App() {
  const game = useRef<SnakeActions>(null);
  const [verdict, setVerdict] = useState('');
  return (
    <>
      <h1>React {version}</h1>
      <SnakeGame
        ref={game}
        rules={rules}
        onGameOver={({ replay = '' }) => setVerdict(JSON.stringify(verifyReplay(replay, rules)))}
      />
      <output>{verdict}</output>
    </>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
