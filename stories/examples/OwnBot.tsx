import { type Bot, SnakeGame } from '@snakekit/react-snake';
import { cellAt, cellOf, DIRECTIONS, isWayClear, neighbor } from '@snakekit/react-snake/board';

// Takes the clear way that ends nearest to the food. In time it traps itself: can you do better?
const greedy: Bot = (game, seat) => {
  const snake = game.snakes[seat]!;
  const food = cellOf(game, game.items[0]?.cell ?? 0);
  const distance = (heading: number) => {
    const { x, y } = cellOf(game, neighbor(game, cellAt(snake, 0), heading));
    return Math.abs(x - food.x) + Math.abs(y - food.y);
  };
  const clear = [0, 1, 2, 3].filter((heading) => isWayClear(game, snake, heading));
  return DIRECTIONS[clear.sort((a, b) => distance(a) - distance(b))[0] ?? 0];
};

export const OwnBot = ({ speed = 15, ...props }) => (
  <SnakeGame rules={{ speed }} bot={greedy} autoStart {...props} />
);
