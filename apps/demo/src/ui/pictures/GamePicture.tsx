import { type Rules, SnakeView, type Theme } from '@snakekit/react-snake';
import { createGame } from '@snakekit/react-snake/core';
import { type ReactNode, useMemo } from 'react';
import './pictures.css';

const CLOSE_UP: Rules = {
  width: 6,
  height: 5,
  start: {
    body: [
      { x: 3, y: 1 },
      { x: 2, y: 1 },
      { x: 2, y: 2 },
      { x: 2, y: 3 },
      { x: 1, y: 3 },
      { x: 0, y: 3 },
    ],
  },
  foodAt: [{ x: 4, y: 3 }],
};

/** The start of a game, as the game itself draws it. Without `rules`, a snake and its food from close by. */
export function GamePicture({ rules = CLOSE_UP, theme }: { rules?: Rules; theme?: Theme }): ReactNode {
  const game = useMemo(() => createGame(rules), [rules]);
  return (
    <span className="picture" aria-hidden>
      <SnakeView game={game} theme={theme} />
    </span>
  );
}
