import { SnakeGame } from '@snakekit/react-snake/lazy';

export const FurtherDown = ({ caption = 'Fetched when it comes near', ...props }) => (
  <SnakeGame caption={caption} {...props} />
);
