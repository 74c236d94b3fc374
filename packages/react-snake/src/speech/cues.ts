import type { Game, GameEvent } from '@snakekit/core';
import { cueOf } from '@snakekit/core/board';
import type { GameStrings } from '../locales/locale';
import type { RuntimeState } from '../runtime/state';
import { labelOf, translated } from './narration';

/** The words for a mode's own event, or the start of an effect, unless it is a bot's. */
export function cueText(
  text: GameStrings,
  { personSeats, turnBased }: RuntimeState,
  game: Game,
  event: Extract<GameEvent, { type: 'mode' | 'effect' }>,
): string | undefined {
  const isHeard = (seat = personSeats[0]): boolean => personSeats.includes(seat!);
  if (event.type === 'effect') {
    // Turn-based play lists effects anyway.
    return event.on && !turnBased && isHeard(event.seat) ? labelOf(text, game, event.name) : undefined;
  }
  const words = isHeard(game.snakes[event.snake!]?.seat) && cueOf(game, event.name)?.text;
  return words ? translated(text, 'events', event.name, words) : undefined;
}
