// What only some games need, and so loads on demand.
import { createGhost, type Ghost, type Rules, type SnakeGameProps } from '@snakekit/react-snake';
import { parseLevel } from '@snakekit/react-snake/levels';
import { dailyRules, decodeReplay } from '@snakekit/react-snake/replay';
import { unpackLevel } from '../edit/pack';
import type { Text } from '../text/en';
import type { ModeName } from './setup';

export { createOpponent } from '@snakekit/react-snake/bots';

export const levelOf = (packed: string): Rules => parseLevel(unpackLevel(packed).join('\n'));

export function ghostOf(replay: string): Ghost {
  decodeReplay(replay); // Throws now, where the page can say that the link is at fault.
  return createGhost(replay);
}

export function challengeOf(day: string, text: Text): SnakeGameProps {
  const rules = dailyRules(day);
  return { rules, caption: rules.modes?.map(({ name }) => text.names.modes[name as ModeName]).join(' + ') };
}
