import type { Theme } from '../themes/theme';
import type { GameArt } from './art';
import type { Brush } from './canvas/brush';
import type { Ground } from './canvas/ground';
import type { Label } from './things/labels';
import type { Tracker } from './tracker';
import type { Piece } from './snake/piece';
import type { Skin } from './snake/skin';

export interface Look {
  theme: Theme;
  /** Glides and shows particles. Otherwise the snake goes from cell to cell. */
  smooth: boolean;
  /** Only cells within this many of a head are lit. 0 lights the whole board. */
  fog: number;
  /** Leaves out the points that float up from a meal. */
  hidesPoints?: boolean;
  /** Hears of a picture that did not load. */
  onError?: ((error: Error) => void) | undefined;
}

/** What changes from one frame to the next while no move is made. */
export interface FrameState {
  /** As in the scene, but always 1 in step motion. */
  progress: number;
  /** How far a crashed head has bounced back, in cells. */
  recoil: number;
  /** It changes as the items beat. */
  itemSize: number;
}

export const restingFrame = (): FrameState => ({ progress: 1, recoil: 0, itemSize: 1 });

/** One game being drawn, in one look and at one size. A change of any of these starts a new drawing. */
export interface Drawing {
  readonly look: Look;
  readonly art: GameArt;
  readonly brush: Brush;
  readonly tracker: Tracker;
  readonly frame: FrameState;
  readonly ground: Ground;
  /** For each snake that has been drawn, by its index. */
  readonly skins: Skin[];
  /** For each way in which a piece of a snake can lie, its shape at each step of a glide. */
  readonly pieces: Record<string, Piece[]>;
  labels: Label[];
}

/** The game's time, which stands still in a pause. */
export const secondsIn = ({ tracker: { game }, frame }: Drawing): number =>
  game.time + frame.progress / game.speed;
