import {
  BODY,
  BRITTLE,
  cellAt,
  isFaintAt,
  isFood,
  isHole,
  type Item,
  ITEM,
  itemAt,
  PORTAL,
  SEALED,
  thingOf,
  TILE,
  tilesAt,
  WALL,
} from '../board';
import type { Game } from '../index';

export const holdsFood = (item: Item) => isFood(item) || !!item.contents;

/** The whole state of a game as text, the modes' memory included. */
export const dump = (game: Game) =>
  JSON.stringify({ ...game, rules: 0, hooks: 0, itemSlots: 0 }, (_key, value) => {
    if (ArrayBuffer.isView(value)) return String(value);
    return value instanceof Map || value instanceof Set ? [...value] : value;
  });

/** Modes under which a head may cross a body on a cell that is no lasting hole. */
const CROSSING = ['bridges', 'dimensions', 'powerUps'];
const crossed = (game: Game) => game.rules.modes.some(({ name }) => CROSSING.includes(name));

/** Counts the board again from its snakes and items, and lists where the game's own books disagree. */
export function audit(game: Game): string[] {
  const faults: string[] = [];
  const check = (holds: unknown, fault: string) => holds || faults.push(fault);
  const count = (test: (content: number) => unknown) => game.grid.filter(test).length;

  const expected = new Uint8Array(game.grid.length);
  const faint = new Uint8Array(game.grid.length);
  for (const snake of game.snakes) {
    check(snake.size >= 1 && snake.coil >= 0, 'a snake has no head');
    for (let index = 0; snake.lives && index < snake.size; index++) {
      expected[cellAt(snake, index)]!++;
      if (isFaintAt(snake, index)) faint[cellAt(snake, index)]!++;
    }
  }
  for (const item of game.items) expected[item.cell]! += ITEM;
  game.grid.forEach((content, cell) => {
    check((content & (BODY | ITEM)) === expected[cell], 'the grid disagrees with the snakes and items');
    const mayShare = game.rules.restock ? TILE : TILE | BODY;
    check(!(content & ITEM) || (content & ~mayShare) === ITEM, 'an item shares its cell');
    check((content & BODY) < 2 || isHole(game, cell) || crossed(game), 'bodies overlap');
    const reserved = tilesAt(game, cell).some(({ name }) => !thingOf(game, name)!.leavesFree);
    check(!!(content & TILE) === reserved, 'the grid disagrees with the tiles');
    check((game.faint.get(cell) ?? 0) === faint[cell], 'faint is wrong');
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
  check(game.foodLeft === game.items.filter(holdsFood).length, 'foodLeft is wrong');
  check(
    game.missingFood === (game.rules.restock ? game.rules.foodCount * perFood - game.foodLeft : 0),
    'missingFood is wrong',
  );
  check(
    game.itemSlots.size === game.items.length && game.items.every((item) => itemAt(game, item.cell) === item),
    'itemAt is wrong',
  );
  return faults;
}
