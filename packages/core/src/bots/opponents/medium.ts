import type { Heading } from '../../board';
import { forage } from '../general/forage';
import type { Mood } from '../general/mood';
import type { Senses } from '../general/senses';
import type { View } from '../general/view';
import { soundTurns } from '../trial/lifeline';
import { boldTurns, isStarving, waryTurns } from './rivals';

const CARELESS_ONE_IN = 30;
/** The moves for which it tries out what the modes will do. */
const FORESIGHT = 6;

/** Finds its way to food and keeps a way out, but plans as if the other snakes stood still. */
export function medium(senses: Senses, view: View, mood: Mood): Heading | undefined {
  const careless = isStarving(mood) || !mood.roll(CARELESS_ONE_IN);
  const sound = soundTurns(senses, view, FORESIGHT, mood);
  return forage(
    senses,
    view,
    careless ? boldTurns(view, sound, mood) : waryTurns(senses, view, sound),
    mood,
  )[0];
}
