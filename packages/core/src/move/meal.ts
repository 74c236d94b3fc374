import { refuse } from '../rules/error';
import { emit } from '../state/events';
import { cellOf } from '../state/grid';
import { isFood, takeItem } from '../state/items';
import type { Game, GameState, Item, Snake } from '../state/state';

export interface Meal {
  readonly snake: Snake;
  readonly item: Item;
}

function worthOf(game: Game, { snake, item }: Meal): number {
  return game.hooks.worth.reduce(
    (points, { mode, index }) => mode.worth(game, points, snake, game.memory[index]) ?? points,
    item.points,
  );
}

export function eat(game: GameState, meal: Meal): void {
  const { snake, item } = meal;
  const { cell, name, kind, label, growth } = item;
  const points = worthOf(game, meal);
  // A mode may have changed the item since it was added, and a score that is no number would still verify.
  if (!Number.isFinite(points + growth)) refuse(name, 'worth finite points and growth', { points, growth });

  const owner = game.snakes[snake.seat]!;
  takeItem(game, item);
  snake.coil += growth;
  owner.score += points;
  if (isFood(item)) owner.eaten++;
  emit(game, {
    type: 'eat',
    snake: snake.index,
    cell: cellOf(game, cell),
    name,
    ...(kind && { kind }),
    ...(label && { label }),
    points,
  });
}

export function digest(game: GameState, { snake, item }: Meal): void {
  for (const { mode, index } of game.hooks.onEat) mode.onEat(game, snake, item, game.memory[index]);
}
