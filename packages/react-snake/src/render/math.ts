// One by one, as a bundler keeps a destructuring even where nothing uses it.
export const atan2 = Math.atan2;
export const cos = Math.cos;
export const hypot = Math.hypot;
export const max = Math.max;
export const min = Math.min;
export const PI = Math.PI;
export const round = Math.round;
export const sin = Math.sin;

/** A step on each heading. */
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

export const clamp = (value: number, low = 0, high = 1): number => max(low, min(high, value));

/** 1 at 0, falling smoothly to 0 at -1 and 1. */
export const bell = (value: number): number => clamp(1 - value * value) ** 2;
