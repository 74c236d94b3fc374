import type { CellIndex, Game, Item } from '@snakekit/core/board';
import type { Scene } from '../runtime/scene';
import type { Art } from '../themes/theme';
import type { Brush } from './brush';
import type { Burst } from './bursts';
import type { Piece } from './piece';
import type { Track } from './track';

/** An item as it was last seen. Modes move items and count them down with no event, so it is a copy. */
export type SeenItem = Item & { born: number };

/** All that the painters know of the game and of how it looks. */
export interface Stage extends Brush, Art {
  scene: Scene;
  game: Game;
  smooth: boolean;
  fog: number;
  /** The width of a cell on the canvas. */
  cellPixels: number;
  /** The shapes that have been worked out for this art. */
  pieces: Map<number, Piece>;

  /** The number of the pair that each portal belongs to. */
  portalPairs: Map<CellIndex, number>;
  /** One for each snake of the game, and of its ghost. */
  tracks: Track[];
  ghosts: Track[];
  items?: Map<CellIndex, SeenItem>;
  /** The items before the last move. */
  lastItems?: Map<CellIndex, SeenItem>;
  /** The cells to repaint. */
  dirty: Set<CellIndex>;
  bursts: Burst[];
  /** The time of the last crash, by `performance.now()`. */
  crashedAt: number;

  /** As in the scene, but always 1 in step motion. */
  progress: number;
  /** How far a crashed head has bounced back, in cells. */
  recoil: number;
  /** It changes as the items beat. */
  itemSize: number;
}
