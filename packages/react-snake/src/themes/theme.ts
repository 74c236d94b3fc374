import type { Layer, Paint } from '@snakekit/core';

export type { Layer, Paint };
export type ImageSource = NonNullable<Layer['image']>;

/** Any CSS colours. `light-dark(a, b)` follows the colour scheme. What is left out is derived from the rest. */
export interface ThemeColors {
  /** The playing field. */
  field?: string;
  /** The snake. */
  body?: string;
  food?: string;
  /** Around the field, and behind the HUD and the screens' text. */
  frame?: string;
  text?: string;
  /** The start button. */
  accent?: string;
  score?: string;
  /** The heading after a lost game. */
  over?: string;
  /** The heading after a won game. */
  won?: string;
  caption?: string;
  /** Walls, and the line round the field. */
  wall?: string;
  /** Items that harm. */
  danger?: string;
  /** Items that are worth more. */
  prize?: string;
  /** What covers the unlit cells in fog. */
  fog?: string;
  /** The second player's snake. */
  seat1?: string;
  seat2?: string;
  seat3?: string;
}

/** One picture behind the whole field. */
export interface Backdrop {
  image: ImageSource;
  /** Centres the picture, within this share of the field, from 0 to 1. Left out, it covers the field. */
  size?: number;
  /** From 0 to 1. The field's colours show through. */
  opacity?: number;
}

/** Layers, bottom first. Nothing shows outside the cell. The parts of a snake are drawn heading up. */
export type Sprite = readonly Layer[];

/** A band along the whole snake, which bends, swells and tapers with it. */
export interface Band {
  /** Of a cell's 24. The head is a third wider, so 18 is the most that fits. */
  width: number;
  /** Default `'own'`. */
  color?: Paint;
  /** Shifts the band down the screen, for a shadow, or up, for a shine. */
  drop?: number;
}

/**
 * Everything that is drawn on the board. An empty list draws nothing. Cells under 6 device pixels wide get no
 * `checker` or `floor`, and under 3 each cell is one flat colour.
 */
export interface Art {
  /** The colour of every other cell, as translucent as the field. `'field'` gives a plain field. */
  checker: Paint;
  backdrop?: Backdrop | undefined;
  /** Drawn on every cell, over the ghost, so keep it thin or translucent. */
  floor: Sprite;
  wall: Sprite;
  /** A wall that will go again. */
  brittle: Sprite;
  /** Floor that no snake can get to. */
  sealed: Sprite;
  /** A portal, and the badge of a paired item. */
  portal: Sprite;
  /** Where a body is cut in two by a jump. The cut is the cell's top edge. */
  cut: Sprite;
  /** The colours of portals and paired items, in turn. */
  pairs: readonly Paint[];
  /** The letter that names a pair. */
  letter: Paint;
  /** Each food takes one of these at random. */
  foods: readonly Sprite[];
  /** An item that has a `shape` of its own, which a layer with no `path` draws. */
  item: Sprite;
  /**
   * A sprite for each name of a kind of food, or of a mode's item or tile. `food` is for all other food. A kind
   * with none is drawn from `foods`, with its points on it unless they are 1. A name that is both a kind of food
   * and a mode's thing dresses only the food.
   */
  things: Readonly<Record<string, Sprite>>;
  /** The snake as a tube, bottom band first. With none, it is made of `segment` tiles. */
  tube: readonly Band[];
  /** Drawn on each cell of a snake but its head's. */
  segment: Sprite;
  /** The pattern of each player's snake. */
  marks: readonly Sprite[];
  /** A further pattern, on a snake that a mode added. */
  added: Sprite;
  /** One with an image or a text has no default `mouth`, `pupils` or `dazed`. */
  head: Sprite;
  /** Opens as food comes near. It is drawn wide open. */
  mouth: Sprite;
  /** Shifted towards the nearest food. */
  pupils: Sprite;
  /** Takes the place of the pupils after a crash. */
  dazed: Sprite;
  /** One piece of a burst. */
  spark: Sprite;
}

/** A look, as plain data. The host's `--snake-*` variables override its colours. */
export interface Theme {
  colors?: ThemeColors;
  /** A CSS font family, or `'inherit'` for the page's. */
  font?: string;
  /** The corner radius of the frame and buttons, in pixels. */
  radius?: number;
  /** Scales the heading after a lost game. Default 1. */
  overScale?: number;
  /** Replaces parts of the default art. */
  art?: Partial<Art>;
  /** Draws from cell to cell with no effects, whatever the `motion`. */
  stepped?: boolean;
}
