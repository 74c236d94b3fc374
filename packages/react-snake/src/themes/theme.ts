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
  /** The start button and the focus ring. */
  accent?: string;
  score?: string;
  /** The heading after a lost game. */
  over?: string;
  /** The heading after a won game. */
  won?: string;
  caption?: string;
}

/** A look, as plain data. The host's `--snake-*` variables override its colours. */
export interface Theme {
  colors?: ThemeColors;
  /** A CSS font family. */
  font?: string;
  /** The corner radius of the frame and buttons, in pixels. */
  radius?: number;
  /** Scales the heading after a lost game. Default 1. */
  overScale?: number;
}
