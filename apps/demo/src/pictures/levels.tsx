import type { Rules } from '@snakekit/react-snake';
import type { ReactNode } from 'react';
import { Board, Spots, Walls } from './shapes';

export function LevelPicture({ level }: { level: Rules }): ReactNode {
  return (
    <Board width={level.width} height={level.height} grain={0}>
      <Walls at={level.walls} />
      <Spots at={level.portals?.flat()} tone="portal" size={2} />
      <Spots at={level.foodAt} size={1.6} />
    </Board>
  );
}
