import { SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { useState } from 'react';

const autopilot = createAutopilot();

// Put your own slow job here.
const exportReport = () =>
  new Promise<string>((resolve) => setTimeout(resolve, 8000, 'Your report is ready.'));

export function WaitingScreen(props: SnakeGameProps) {
  const [waiting, setWaiting] = useState(false);
  const [message, setMessage] = useState('An export takes eight seconds.');

  function start() {
    if (waiting) return;
    setWaiting(true);
    setMessage('Exporting… Play while you wait.');
    exportReport()
      .then(setMessage, () => setMessage('The export failed.'))
      .finally(() => setWaiting(false));
  }

  return (
    <div style={{ display: 'grid', justifyItems: 'center', gap: 12, width: 'min(100%, 480px)' }}>
      <button aria-disabled={waiting} onClick={start}>
        Export the report
      </button>
      <div role="status">{message}</div>
      {waiting && <SnakeGame rules={{ seed: 7 }} attract={autopilot} {...props} />}
    </div>
  );
}
