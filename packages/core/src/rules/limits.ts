export const MAX_SIDE = 1000;
export const MAX_PLAYERS = 4;
export const MAX_COUNT = 1000;
export const MAX_FOOD_KINDS = 100;
export const MAX_LISTED = 1e6;
export const MIN_SPEED = 0.01;
export const MAX_SPEED = 1e5;
