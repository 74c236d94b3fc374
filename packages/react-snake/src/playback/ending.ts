import type { Game } from '@snakekit/core';
import { type Outcome, outcomeOf } from '../speech/outcome';
import type { Seating } from '../speech/seats';
import type { ViewProps } from './props';

/** How a recorded game ended, and why. Whoever sees a lone snake win may not be the one who played it. */
export function endingOf(text: ViewProps['text'], seating: Seating, game: Game): Outcome {
  if (game.status === 'playing') return { title: text.unfinished, reason: '' };
  const outcome = outcomeOf(text, seating, game);
  return game.status === 'won' && game.rules.players === 1 ? { ...outcome, title: text.completed } : outcome;
}
