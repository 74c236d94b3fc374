import type { Heading } from '../../board';
import { forage } from '../general/forage';
import type { Mood } from '../general/mood';
import type { Senses } from '../general/senses';
import type { View } from '../general/view';
import { boldTurns, isStarving, waryTurns } from './rivals';

const CARELESS_ONE_IN = 30;

/** Finds its way to food and keeps a way out, but plans as if the other snakes stood still. */
export function medium(senses: Senses, view: View, mood: Mood): Heading | undefined {
  const careless = isStarving(view.game, mood) || !mood.roll(CARELESS_ONE_IN);
  return forage(senses, view, careless ? boldTurns(view, mood) : waryTurns(senses, view), mood)[0];
}
