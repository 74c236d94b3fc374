import { emit } from './events';
import type { Effect, GameState } from './state';

export function endEffects(game: GameState, isOver: (effect: Effect) => boolean): void {
  if (!game.effects.some(isOver)) return;
  for (const { name, seat } of game.effects.filter(isOver))
    emit(game, { type: 'effect', name, seat, on: false });
  game.effects = game.effects.filter((effect) => !isOver(effect));
}
