import { type GameResult, pictureOf, SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { useEffect, useState } from 'react';

const rules = { height: 12, foodAt: [8, 11, 14].map((x) => ({ x, y: 6 })), speed: 9 };

export function ShareCard({ title = 'Beat my score', theme, locale }: SnakeGameProps & { title?: string }) {
  const [result, setResult] = useState<GameResult>();
  const [card, setCard] = useState<string>();

  useEffect(() => {
    if (!result?.replay) return;
    let isLatest = true;
    const url = pictureOf(result.replay, { title, theme, locale }).then(URL.createObjectURL);
    url.then((made) => isLatest && setCard(made));
    return () => {
      isLatest = false;
      url.then(URL.revokeObjectURL);
    };
  }, [result, title, theme, locale]);

  return (
    <>
      <SnakeGame rules={rules} onGameOver={setResult} {...{ theme, locale, style: { maxWidth: 480 } }} />
      {card ? (
        <a href={card} download="snake.png">
          <img src={card} alt="Download the picture of your game" style={{ width: 480, maxWidth: '100%' }} />
        </a>
      ) : (
        <p>Play a game to get its picture.</p>
      )}
    </>
  );
}
