import { SnakeContest } from '@snakekit/react-snake/contest';

// The server at `url` sets the rules, replays each game, ranks it and hands out the prize codes.
export function Contest({ caption = 'The Friday cup', ...props }) {
  return <SnakeContest url="/api" caption={caption} {...props} />;
}
