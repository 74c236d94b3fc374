import { SnakeGame, type SnakeGameProps } from '@snakekit/react-snake';
import { addItem, isFood, randomFreeCell } from '@snakekit/react-snake/board';
import type { Mode } from '@snakekit/react-snake/core';

const STAR = 'M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.7-6.8-3.9-6.8 3.9 1.5-7.7L1 9.1l7.7-.9z';

// Each food leaves a star, which is worth three points and does not make the snake longer.
const stars: Mode = {
  name: 'stars',
  onEat(game, _snake, item) {
    if (!isFood(item) || !game.free) return;
    const cell = randomFreeCell(game);
    addItem(game, { cell, name: 'star', points: 3, growth: 0, shape: STAR, tone: 'prize' });
  },
};

export const OwnMode = (props: SnakeGameProps) => (
  <SnakeGame rules={{ modes: [stars], foodCount: 3 }} {...props} />
);
