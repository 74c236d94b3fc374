// The values of `order` among the built-in modes, first to last. Stored replays depend on them, and hosts' modes
// are placed among them by number, so none may change.

/** Crashes that a mode causes, which all the others then see. */
export const STRIKES = -4;
/** New food is in its place before anything wraps it. */
export const PLACES_FOOD = -3;
/** The outermost wrapping: what comes out of it may still be crated, paired or guarded. */
export const LOCKS_FOOD = -2;
/** Packs food and lays obstacles, before the modes of order 0 pair food, double it or look for a clear way. */
export const BEFORE_MOST = -1;
/** By now it is settled where the heads, tails and walls are. */
export const AFTER_MOST = 1;
/** Follows the food, so it comes after every mode that moves it. */
export const FOLLOWS_FOOD = 3;
