// What is built into a board or laid on it: walls, portals and tiles.
import {
  BRITTLE,
  type CellIndex,
  PORTAL,
  SEALED,
  thingOf,
  type Tile,
  tilesAt,
  WALL,
} from '@snakekit/core/board';
import type { Sprite } from '../../themes/theme';
import type { Draw } from '../canvas/brush';
import type { Drawing } from '../drawing';
import { portalStamp } from './badges';
import { isHazard, prepareThing, spriteNamed } from './items';

/** Shows that something is there, where neither the mode nor the theme says how. */
const PLAIN_TILE: Sprite = [{ path: 'M5 5h14v14H5z', line: 3 }];

function prepareTile(drawing: Drawing, tile: Tile): Draw {
  const paint = thingOf(drawing.tracker.game, tile.name)?.color ?? 'wall';
  return prepareThing(drawing, tile, spriteNamed(drawing, tile.name) ?? PLAIN_TILE, paint);
}

/** What kills goes on top of the other tiles. */
export function prepareTiles(drawing: Drawing, cell: CellIndex, above: boolean): Draw[] {
  const { game } = drawing.tracker;
  const rankOf = ({ name }: Tile): number => Number(isHazard(thingOf(game, name)));
  return tilesAt(game, cell)
    .filter(({ name }) => !!thingOf(game, name)?.above === above)
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map((tile) => prepareTile(drawing, tile));
}

export function prepareWalls(drawing: Drawing, cell: CellIndex): Draw[] {
  const { art, brush, tracker } = drawing;
  const content = tracker.game.grid[cell]!;
  const layers: Draw[] = [];
  if (content & WALL) layers.push(brush.stampOf(content & BRITTLE ? art.brittle : art.wall, 'wall'));
  else if (content & SEALED) layers.push(brush.stampOf(art.sealed, 'wall'));
  if (content & PORTAL) layers.push(portalStamp(drawing, tracker.portalPairs.get(cell)!));
  return layers;
}
