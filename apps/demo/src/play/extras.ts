// What only a daily challenge, a race, a custom level or an opponent needs.
import { type Bot, createGhost, type Ghost, type Rules } from '@snakekit/react-snake';
import { createOpponent } from '@snakekit/react-snake/bots';
import { parseLevel } from '@snakekit/react-snake/levels';
import { decodeReplay } from '@snakekit/react-snake/replay';
import { unpackLevel } from '../model/level/pack';
import type { Setup } from '../model/setup';

export { dailyRules } from '@snakekit/react-snake/replay';

export const levelOf = (packed: string): Rules => parseLevel(unpackLevel(packed).join('\n'));

/** A bot for each seat that no person plays. */
export function botsOf(players: Setup['players'], seats: number): (Bot | undefined)[] {
  const people = players === 'two' ? 2 : 1;
  const strength = players === 'solo' || players === 'two' ? 'medium' : players;
  // The id keeps a game against one strength from being resumed against another.
  const opponent = (): Bot => Object.assign(createOpponent(strength), { id: strength });
  return Array.from({ length: seats }, (_, seat) => (seat < people ? undefined : opponent()));
}

export function ghostOf(replay: string): Ghost {
  decodeReplay(replay); // Throws now, where the page can say that the link is at fault.
  return createGhost(replay);
}
