import type { Game, GameEvent } from '@snakekit/core';
import { cueOf } from '@snakekit/core/board';
import type { GameStrings } from '../locales/locale';
import type { RuntimeState } from '../runtime/state';
import { labelOf, translated } from './narration';

/** The words for a mode's own event, the start of an effect or the label of a meal, unless it is a bot's. */
export function cueText(
  locale: () => GameStrings,
  { personSeats, turnBased }: RuntimeState,
  game: Game,
  event: GameEvent,
): string | undefined {
  const isHeard = (seat = personSeats[0]): boolean => personSeats.includes(seat!);
  // Turn-based play lists effects anyway.
  if (event.type === 'effect' && event.on && !turnBased && isHeard(event.seat)) {
    return labelOf(locale(), game, event.name);
  }
  if ((event.type !== 'eat' && event.type !== 'mode') || !isHeard(game.snakes[event.snake!]?.seat)) return;
  if (event.type === 'eat') return event.label;
  const words = cueOf(game, event.name)?.text;
  return words && translated(locale(), 'events', event.name, words);
}
