export const { atan2, cos, hypot, max, min, PI, round, sin } = Math;

/** A step on each heading. */
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

export const clamp = (value: number, low = 0, high = 1): number => max(low, min(high, value));

/** 1 at 0, falling smoothly to 0 at -1 and 1. */
export const bell = (value: number): number => clamp(1 - value * value) ** 2;
