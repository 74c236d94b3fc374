import type { Bot } from '../../index';
import { oneOf } from '../../rules/check';
import { WORK_PER_MOVE } from '../general/budget';
import { wriggle } from '../general/forage';
import { createMoods } from '../general/mood';
import { type Senses, sensesFor } from '../general/senses';
import { look } from '../general/view';
import { botOf } from '../seat';
import { tailsStay } from '../trial/lifeline';
import { easy } from './easy';
import { hard } from './hard';
import { medium } from './medium';

export type Strength = 'easy' | 'medium' | 'hard';

const STYLES = { easy, medium, hard };

/**
 * A bot for any seat of a game with several snakes. The same seed plays the same game in the same way. After as many
 * moves without food as the board has cells, it stops giving way, so that a standoff ends.
 */
export function createOpponent(strength: Strength, seed: number | string = 0): Bot {
  oneOf(...Object.keys(STYLES))(strength, 'strength');
  const moodOf = createMoods(seed);
  let senses: Senses | undefined;
  return botOf((game, seat) => {
    senses = sensesFor(game, senses, WORK_PER_MOVE / game.rules.players);
    const mood = moodOf(game, seat);
    const view = look(game, seat, senses.present, tailsStay(senses, game, seat, mood));
    return STYLES[strength](senses, view, mood) ?? wriggle(view, mood);
  });
}
