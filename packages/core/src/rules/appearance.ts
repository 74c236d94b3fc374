// The engine draws and plays nothing. These are the data in which a mode tells those who do.

/**
 * A CSS colour in which the words `field`, `wall`, `food`, `danger`, `prize`, `fog` and `body` stand for the
 * game's colours, and `own` for that of the thing being drawn: `color-mix(in srgb, own 70%, black)`.
 * It cannot use `var()` or `light-dark()`.
 */
export type Paint = string;

/** One shape, picture or text. */
export interface Layer {
  /** SVG path data in a 24 × 24 box, which is one cell. Left out, it is the `shape` of the item being drawn. */
  path?: string;
  /** A picture in place of a path: its address, or an import of it. It keeps its proportions, and is centred. */
  image?: string | { src: string };
  /** A short text or an emoji in place of a path. It shrinks to fit, and is centred. */
  text?: string;
  /** Of a path or a text. Default `'own'`. */
  color?: Paint;
  /** Draws an outline of this width, with round ends. Otherwise the layer is filled, by the even-odd rule. */
  line?: number;
  /** The side of the square that an image or a text fits in. Default 24, the whole cell. */
  size?: number;
  /** Of an image or a text, from 0 to 1. */
  opacity?: number;
  /** Stays upright while the snake or the thing turns. */
  upright?: boolean;
}

export interface Appearance {
  /** Layers, bottom first, drawn heading up. */
  readonly sprite?: readonly Layer[];
  /** What `own` stands for in the sprite. Default `'food'` for an item, and `'wall'` for a tile. */
  readonly color?: Paint;
  /** How it moves while the game runs smoothly. */
  readonly motion?: 'beat' | 'spin' | 'shake';
  /**
   * Draws a tile over the items and snakes on its cell, and not under them. As `'across'`, a body that runs
   * along the tile's heading still lies on top, as on a bridge.
   */
  readonly above?: boolean | 'across';
}

/** A short tone that slides from one pitch to another, in hertz. */
export interface Note {
  readonly from: number;
  /** Default: `from`. */
  readonly to?: number;
  /** Seconds after the event. Default 0. */
  readonly delay?: number;
  /** Default `'triangle'`. */
  readonly wave?: 'sine' | 'square' | 'sawtooth' | 'triangle';
}
