import { BODY, BRITTLE, cellAt, isFood, isHole, ITEM, PORTAL, SEALED, WALL } from '../board';
import type { Game } from '../index';

/** Counts the board again from its snakes and items, and lists where the game's own books disagree. */
export function audit(game: Game): string[] {
  const faults: string[] = [];
  const check = (holds: unknown, fault: string) => holds || faults.push(fault);
  const count = (test: (content: number) => unknown) => game.grid.filter(test).length;

  const expected = new Uint8Array(game.grid.length);
  for (const snake of game.snakes) {
    check(snake.size >= 1 && snake.coil >= 0, 'a snake has no head');
    for (let index = 0; snake.lives && index < snake.size; index++) expected[cellAt(snake, index)]!++;
  }
  for (const item of game.items) expected[item.cell]! += ITEM;
  game.grid.forEach((content, cell) => {
    check((content & (BODY | ITEM)) === expected[cell], 'the grid disagrees with the snakes and items');
    check(!(content & ITEM) || content === ITEM, 'an item shares its cell');
    check((content & BODY) < 2 || isHole(game, cell), 'bodies overlap');
    check(
      !(content & BODY) || content & BRITTLE || !(content & (WALL | PORTAL | SEALED)),
      'a body is off the floor',
    );
  });

  check(game.free === count((content) => !content), 'free is wrong');
  check(game.wallCount === count((content) => content & WALL), 'wallCount is wrong');
  check(
    game.room === count((content) => content & BRITTLE || !(content & (WALL | PORTAL | SEALED))),
    'room is wrong',
  );
  const perFood = game.rules.modes.some(({ name }) => name === 'portals') ? 2 : 1;
  check(
    game.items.filter(isFood).length + game.missingFood === game.rules.foodCount * perFood,
    'missingFood is wrong',
  );
  return faults;
}
