import type { Direction } from '../state/direction';
import type { Mode } from './mode';

/** (0, 0) is top left. */
export interface Cell {
  x: number;
  y: number;
}

/** A snake laid out behind its head. */
export interface HeadStart {
  /**
   * `'random'` keeps five cells clear of each edge. Left out, the engine picks a place that suits the board.
   * Among walls, portals or given starts, that place has five clear moves ahead and about the same way to the
   * first food as the first snake has, as far as the board allows; the snake may be turned or folded for it. A
   * body that does not fit behind a given cell is an error.
   */
  head?: Cell | 'center' | 'random';
  /** Default: right for the first snake, then left, down and up. */
  direction?: Direction;
  /** Default 3. */
  length?: number;
  /** Starts the whole length on one cell; it unrolls as the snake moves. */
  coiled?: boolean;
}

/** Where a snake starts: behind a head, or on the given cells, head first. */
export type Start = HeadStart | { body: readonly Cell[] };

/** Moves per second: `base + add * floor(count / every)`, held between `min` and `max`. */
export interface SpeedCurve {
  /** Default 7. */
  base?: number;
  /** Default 1. */
  add?: number;
  /** Default 1. */
  every?: number;
  /** What is counted: the foods eaten (default) or the snake's length. With several snakes, the largest. */
  by?: 'food' | 'length';
  /** Default 0.01. */
  min?: number;
  /** Default 100000. */
  max?: number;
}

/** A kind of food. Like any food, it is restocked and raises the speed. */
export interface FoodKind {
  /** The food's `kind`, by which a theme draws it and speech calls it. */
  name: string;
  /** Default 1. A whole number up to 1,000,000. */
  points?: number;
  /** The segments that eating it adds. Default 1. A whole number up to 1000. */
  growth?: number;
  /** How often it comes, against the weights of the other kinds. Default 1. */
  weight?: number;
}

/** A food on a cell of your choice. */
export interface PlacedFood extends Cell {
  /** The name of one of `foods`. Default: drawn by weight. */
  kind?: string;
  /** A text that is shown with the food and read out, of up to 1000 characters. */
  label?: string;
}

/** Every field is optional. Plain data, apart from `modes`. */
export interface Rules {
  /** 2 to 1000 cells. Default 18. */
  width?: number;
  /** 2 to 1000 cells. Default 16. */
  height?: number;
  /** The same rules, seed and turns give the same game. Default 0. A string has up to 1000 characters. */
  seed?: number | string;
  /** One start, or one per player. Default: length 3, heading right. */
  start?: Start | readonly Start[];
  /**
   * The number of snakes that are steered, 1 to 4. Default: one per start. Starts beyond it are left out, and
   * a seat with no start is placed by the engine.
   */
  players?: number;
  /** Default `'solid'`. */
  edges?: 'solid' | 'wrap';
  /** Moves per second. Default 7. From 0.01 to 100,000. */
  speed?: number | SpeedCurve;
  /**
   * Default 1. Up to 1000. A snake whose start is taken, blocked or within two moves of another head comes
   * back coiled nearby. The last crash leaves it on its last legal cells.
   */
  lives?: number;
  /**
   * The length that wins. Default: the board is full. It must be above the starting length. Floor that no
   * snake can reach does not count towards a full board.
   */
  winLength?: number;
  /**
   * The score that wins. If several players reach it on one move, the highest wins. Default: none. A whole
   * number up to 1,000,000.
   */
  winScore?: number;
  /**
   * How many foods lie on the board at once, while `restock` is on. Default 1. Where walls keep players apart,
   * food stays out of a room that has no snake left.
   */
  foodCount?: number;
  /** Foods appear here, in order; after that at random. One whose cell is taken goes elsewhere. */
  foodAt?: readonly PlacedFood[];
  /**
   * With `false`, all of `foodAt` lies on the board from the start, even under a snake, and none is added. Eating
   * the last wins, unless a mode brings more on that move; among several players, the highest score wins.
   * Default `true`.
   */
  restock?: boolean;
  /** Kinds of food, drawn by weight. Default: plain food, for one point and one segment. */
  foods?: readonly FoodKind[];
  /** Cells that a snake crashes into. */
  walls?: readonly Cell[];
  /** Pairs of cells. A snake that enters one comes out of the far side of the other, on the same move. */
  portals?: readonly (readonly [Cell, Cell])[];
  /**
   * Ends the game after this many seconds of game time, in which a move takes `1 / speed`. Default: none. From
   * 1 to 1,000,000.
   */
  timeLimit?: number;
  /** Values from the `modes` entry, or your own. Their order makes no difference. */
  modes?: readonly Mode[];
  /** 1 places starts and food as in replays of format 1, whose rules have it. Leave it out for any other game. */
  version?: 1;
}

export type CheckedStart =
  | { head: HeadStart['head']; direction: Direction; length: number; coiled: boolean }
  | { body: readonly Cell[] };

/**
 * Rules with every default filled in, in one fixed form: two ways of writing the same game are equal as JSON.
 * They are valid `Rules` themselves.
 */
export interface CheckedRules extends Required<
  Omit<Rules, 'start' | 'speed' | 'winScore' | 'timeLimit' | 'version'>
> {
  /** One per player. */
  start: readonly CheckedStart[];
  speed: number | Required<SpeedCurve>;
  winScore: number | undefined;
  timeLimit: number | undefined;
  foods: readonly Required<FoodKind>[];
  version: 1 | undefined;
}
