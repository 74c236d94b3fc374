// The engine draws and plays nothing. These are the data in which a mode tells those who do.

/**
 * A CSS colour in which the words `field`, `wall`, `food`, `danger`, `prize`, `fog` and `body` stand for the
 * game's colours, and `own` for that of the thing being drawn: `color-mix(in srgb, own 70%, black)`.
 */
export type Paint = string;

export interface Layer {
  /** SVG path data in a 24 × 24 box, which is one cell. */
  path?: string;
  /** Default `'own'`. */
  color?: Paint;
  /** Draws a line of this width, with round ends. Otherwise the path is filled, by the even-odd rule. */
  line?: number;
}

export interface Look {
  /** Layers, bottom first, drawn heading up. */
  readonly sprite?: readonly Layer[];
  /** What `own` stands for in the sprite. Default `'food'` for an item, and `'wall'` for a tile. */
  readonly color?: Paint;
  /** How it moves while the game runs smoothly. */
  readonly motion?: 'beat' | 'spin' | 'shake';
  /** Draws a tile over the items and snakes on its cell, and not under them. */
  readonly above?: boolean;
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
