// What the modes say of a move: where it heads, where it ends, and what is in its way.
import { refuse } from '../rules/error';
import { thingOf } from '../rules/thing';
import { opposite } from '../state/direction';
import { NOWHERE } from '../state/grid';
import { itemAt } from '../state/items';
import type { CellIndex, Game, Item, Tile } from '../state/state';
import type { Move } from './lookAhead';

export function askHeading(game: Game, move: Move): void {
  for (const { mode, index } of game.hooks.steer) {
    const heading = mode.steer(game, move, game.memory[index]) ?? move.heading;
    if (heading === move.heading) continue;
    if (heading !== (heading & 3)) refuse(`${mode.name}.steer()`, 'a heading from 0 to 3', heading);
    if (heading !== opposite(move.came)) move.heading = heading;
  }
}

export function askRoute(game: Game, move: Move): void {
  for (const { mode, index } of game.hooks.route) {
    if (move.to === NOWHERE) return;
    const to = mode.route(game, move.to, move, game.memory[index]) ?? move.to;
    if (to !== NOWHERE && game.grid[to] === undefined)
      refuse(`${mode.name}.route()`, 'a cell or NOWHERE', to);
    move.to = to;
  }
}

function isInTheWay(game: Game, move: Move, lying: Item | Tile): boolean {
  const thing = thingOf(game, lying.name);
  return thing?.admits ? !thing.admits(game, move, lying) : thing?.meaning === 'obstacle';
}

function thingInTheWay(game: Game, move: Move, cell: CellIndex): string | undefined {
  const item = itemAt(game, cell);
  if (item && isInTheWay(game, move, item)) return item.name;
  if (game.tiles.size) return game.tiles.get(cell)?.find((tile) => isInTheWay(game, move, tile))?.name;
}

/** A move that a mode sends elsewhere must get past what lies `ahead`, and past what lies where it ends. */
export function refusal(game: Game, move: Move, ahead: CellIndex): string | undefined {
  let name = thingInTheWay(game, move, ahead);
  if (move.to !== ahead) name ??= thingInTheWay(game, move, move.to);
  for (const { mode, index } of game.hooks.refuses) name ||= mode.refuses(game, move, game.memory[index]);
  return name || undefined;
}
