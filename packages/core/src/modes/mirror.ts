import {
  addSnake,
  cellOf,
  type Game,
  grow,
  indexOf,
  isOpen,
  neighbor,
  NOWHERE,
  opposite,
  segment,
  snakesOf,
  type Spawn,
} from '../board';
import type { Mode } from '../mode';

const HALF_CIRCLE = 2;
/** Cells to step aside, in order of preference, where another snake or a wall has the mirrored place. */
const SIDESTEPS = [0, 2, 3, 1];

/** A start moved to its own right, then turned by half a circle about the middle of the board. */
function mirrored(game: Game, { segments, coil, heading }: Spawn, sidestep: number): Spawn {
  const across = sidestep * [1, 0, -1, 0][heading]!;
  const down = sidestep * [0, 1, 0, -1][heading]!;
  const image = (part: number): number => {
    const cell = cellOf(game, part >> 2);
    const x = game.width - 1 - (cell.x + across);
    const y = game.height - 1 - (cell.y + down);
    const onBoard = x >= 0 && x < game.width && y >= 0 && y < game.height;
    return segment(onBoard ? indexOf(game, { x, y }) : NOWHERE, opposite(part & 3));
  };
  return { segments: segments.map(image), coil, heading: opposite(heading) };
}

const fits = (game: Game, { segments, heading }: Spawn): boolean =>
  segments.every((part) => isOpen(game, part >> 2)) &&
  isOpen(game, neighbor(game, segments[0]! >> 2, heading));

/** A second snake copies every move of each player, turned by half a circle. The two share meals and lives. */
export const mirror: Mode = {
  name: 'mirror',
  setup(game) {
    for (const { spawn, seat } of game.snakes.slice(0, game.rules.players)) {
      const sidestep = SIDESTEPS.find((cells) => fits(game, mirrored(game, spawn, cells))) ?? 0;
      addSnake(game, mirrored(game, spawn, sidestep), seat, HALF_CIRCLE);
    }
  },
  onEat(game, eater, item) {
    for (const snake of snakesOf(game, eater.seat)) if (snake !== eater) grow(game, snake, item.growth);
  },
};
