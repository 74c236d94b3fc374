import type { CellIndex, Game } from '@snakekit/core/board';
import type { Art } from '../themes/theme';
import type { Brush } from './brush';
import type { Piece } from './piece';

/** What every painter needs to know of the frame being drawn. */
export interface Stage extends Brush, Art {
  game: Game;
  smooth: boolean;
  fog: number;
  /** As in the scene, but always 1 in step motion. */
  progress: number;
  /** How far a crashed head has bounced back, in cells. */
  recoil: number;
  /** The shapes that have been worked out for this art. */
  pieces: Map<number, Piece>;
  /** The cells to repaint. */
  dirty: Set<CellIndex>;
}
