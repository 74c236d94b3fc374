import { createGhost, SnakeGame, type SnakeGameProps, SnakeReplay } from '@snakekit/react-snake';
import { verifyReplay } from '@snakekit/react-snake/replay';
import { useState } from 'react';

const rules = { height: 12, foodAt: [8, 11, 14].map((x) => ({ x, y: 6 })), speed: 9, seed: 7 };

export function RaceYourself({ theme, locale }: SnakeGameProps) {
  const [replay, setReplay] = useState<string>();
  // A leaderboard would do this on its server.
  const verdict = replay ? verifyReplay(replay, rules) : undefined;
  return (
    <div
      style={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', alignItems: 'start', gap: 16 }}
    >
      <SnakeGame
        rules={rules}
        ghost={replay ? createGhost(replay) : undefined}
        onGameOver={(result) => setReplay(result.replay)}
        {...{ theme, locale, style: { width: 400 } }}
      />
      {replay && <SnakeReplay replay={replay} {...{ theme, locale, style: { width: 400 } }} />}
      <output style={{ width: '100%', textAlign: 'center', overflowWrap: 'anywhere' }}>
        {verdict?.ok
          ? `Verified score: ${verdict.score}. The whole game: ${replay}`
          : 'Play a game to record it.'}
      </output>
    </div>
  );
}
