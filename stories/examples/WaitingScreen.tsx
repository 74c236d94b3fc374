import { SnakeGame } from '@snakekit/react-snake';
import { createAutopilot } from '@snakekit/react-snake/bots';
import { useState } from 'react';

const autopilot = createAutopilot();

// Put your own slow job here.
const exportReport = (seconds: number) =>
  new Promise<string>((resolve) => setTimeout(resolve, seconds * 1000, 'Your report is ready.'));

export function WaitingScreen({ seconds = 8, caption = 'While you wait', ...props }) {
  const [waiting, setWaiting] = useState(false);
  const [message, setMessage] = useState(`An export takes ${seconds} s.`);

  function start() {
    if (waiting) return;
    setWaiting(true);
    setMessage('Exporting… Play while you wait.');
    exportReport(seconds)
      .then(setMessage, () => setMessage('The export failed.'))
      .finally(() => setWaiting(false));
  }

  return (
    <div style={{ display: 'grid', justifyItems: 'center', gap: 12, width: 'min(100%, 480px)' }}>
      <button aria-disabled={waiting} onClick={start}>
        Export the report
      </button>
      <div role="status">{message}</div>
      {waiting && <SnakeGame caption={caption} attract={autopilot} {...props} />}
    </div>
  );
}
