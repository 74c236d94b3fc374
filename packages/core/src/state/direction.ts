export type Direction = 'up' | 'down' | 'left' | 'right';

/** What the players do on one move: one direction, or one per snake. Nothing means straight on. */
export type Turn = Direction | undefined | readonly (Direction | undefined)[];

/** A direction as its index in `DIRECTIONS`: the number of quarter turns clockwise from up. */
export type Heading = number;

export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

/** Stands for no turn. */
export const NO_HEADING = -1;

export const opposite = (heading: Heading): Heading => heading ^ 2;

export const directionOf = (heading: Heading): Direction => DIRECTIONS[heading]!;

/** Gives `NO_HEADING` for anything that is not a direction. */
export function headingOf(direction: unknown): Heading {
  // Comparisons that only ever see strings are much quicker.
  if (typeof direction !== 'string') return NO_HEADING;
  if (direction === 'up') return UP;
  if (direction === 'right') return RIGHT;
  if (direction === 'down') return DOWN;
  return direction === 'left' ? LEFT : NO_HEADING;
}

/** JSON writes a missing direction as null, so that passes too. */
const isBadDirection = (direction: unknown): boolean => direction != null && headingOf(direction) < 0;

export const isBadTurn = (turn: unknown): boolean =>
  Array.isArray(turn) ? turn.some(isBadDirection) : isBadDirection(turn);
