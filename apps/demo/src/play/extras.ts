// What only a daily challenge, a race, a custom level or an opponent needs.
import { createGhost, type Ghost, type Rules } from '@snakekit/react-snake';
import { parseLevel } from '@snakekit/react-snake/levels';
import { decodeReplay } from '@snakekit/react-snake/replay';
import { unpackLevel } from '../edit/pack';

export { createOpponent } from '@snakekit/react-snake/bots';
export { dailyRules } from '@snakekit/react-snake/replay';

export const levelOf = (packed: string): Rules => parseLevel(unpackLevel(packed).join('\n'));

export function ghostOf(replay: string): Ghost {
  decodeReplay(replay); // Throws now, where the page can say that the link is at fault.
  return createGhost(replay);
}
