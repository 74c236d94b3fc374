import type { Direction, Heading } from './direction';
import type { CrashCause, EndReason, GameEvent } from './events';
import type { Hooks } from '../rules/hooks';
import type { CheckedRules } from '../rules/rules';
import type { Text } from '../rules/text';

/** A cell as one number: `y * width + x`. */
export type CellIndex = number;

/** A cell of a body together with the heading on which the snake entered it: `cell * 4 + heading`. */
export type Segment = number;

/** Something that a snake eats by entering its cell. Modes add their own kinds. */
export interface Item {
  /** Unique within a game. */
  readonly id: number;
  cell: CellIndex;
  /** `'food'` is restocked by the engine. Any other name is looked up in the modes' `things`. */
  readonly name: string;
  /** Which of `rules.foods` a food is, in a game that has them. */
  readonly kind?: string;
  /** A text that is shown with it and read out. */
  label?: string;
  points: number;
  /** The segments that eating it adds. */
  growth: number;
  /** SVG path data in a 24 × 24 box. Without it, the item is drawn as the theme's food. */
  shape?: string;
  /** Which of the theme's colours it takes. Default: that of food. With no thing, `'danger'` makes it harmful. */
  tone?: 'danger' | 'prize';
  /** Items with the same number belong together, and are marked so. */
  pair?: number;
  /** The share of a countdown that is left, from 1 to 0. */
  timeLeft?: number;
  /** The way that it points. */
  heading?: Heading;
  /** The food that `packFood` put inside it. */
  readonly contents?: Readonly<Item>;
}

/** Something that lies on a cell and is not eaten. Its mode declares it in `things`. */
export interface Tile extends Readonly<Pick<Item, 'cell' | 'name' | 'pair' | 'timeLeft' | 'heading'>> {
  /** A number for the mode's own use. */
  readonly value?: number;
}

/** Something that holds for a player for a while. Its mode declares it in `things`, and the HUD shows it. */
export interface Effect {
  readonly name: string;
  readonly seat: number;
  /** The move on which it began, and the last one for which it holds. */
  readonly from: number;
  readonly until: number;
}

/** A snake as it is put on the board, at the start and after a lost life. */
export interface Spawn {
  /** Head first. */
  readonly segments: readonly Segment[];
  readonly coil: number;
  readonly heading: Heading;
}

export interface Snake {
  /** Its place in `game.snakes`. */
  index: number;
  /** The player who steers it. `game.snakes[seat]` keeps the score of all the snakes of that seat. */
  readonly seat: number;
  /** Quarter turns clockwise that are added to each turn of its player. */
  readonly spin: number;
  readonly spawn: Spawn;
  /** A ring buffer whose length is a power of two. Read it with `cellAt` and `headingAt`. */
  ring: Int32Array;
  /** Where the head is in `ring`. */
  front: number;
  /** The number of segments that are laid out on the board. */
  size: number;
  /** Further segments, stacked on the tail. The tail stays put until they have unrolled. */
  coil: number;
  heading: Heading;
  score: number;
  /** The number of foods that its seat has eaten. */
  eaten: number;
  /** At 0 the snake is off the board, and keeps its last cells for drawing. */
  lives: number;
  /** The cell that it last tried to enter, or -1 beyond an edge. */
  target: CellIndex;
  /** What stopped its last move, if anything. */
  blocked: CrashCause | undefined;
  /** The name of the thing that stopped it, where that was no edge, wall or snake. */
  blockedBy: string | undefined;
  /** Its last move was blocked and a mode spared it. */
  waiting: boolean;
  /** The segment that the tail left on the last move, or -1 if it stayed. */
  vacated: Segment;
}

/** A game as the engine and its modes see it. Change it through the functions of the `board` entry. */
export interface GameState {
  readonly rules: CheckedRules;
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  /** With several players, `'won'` means that there is a `winner` and `'over'` is a draw. */
  status: 'playing' | 'over' | 'won';
  /** The seat that won. */
  winner: number | undefined;
  endReason: EndReason | undefined;
  /** Moves made. */
  tick: number;
  /** Seconds of game time. */
  time: number;
  /** Moves per second. */
  speed: number;
  /** The flags of each cell; 0 is a free cell. */
  readonly grid: Uint16Array;
  /** The number of free cells. */
  free: number;
  /** The number of cells that snakes can ever lie on. */
  room: number;
  wallCount: number;
  /** Each end of a fixed portal, with its other end. */
  readonly portals: ReadonlyMap<CellIndex, CellIndex>;
  /** The players' snakes in seat order, then those that modes added. */
  readonly snakes: Snake[];
  /** Oldest first, or in no order where `rules.restock` is off. */
  readonly items: Item[];
  /** The item on each cell that has one, and where it was last known to be in `items`. Read it with `itemAt`. */
  readonly itemSlots: Map<CellIndex, { readonly item: Item; slot: number }>;
  nextItemId: number;
  /** The tiles of each cell that has any. */
  readonly tiles: Map<CellIndex, readonly Tile[]>;
  /** The number of faint segments on each cell that has any. */
  readonly faint: Map<CellIndex, number>;
  effects: readonly Effect[];
  /** What a mode has asked with `setQuestion`. */
  question: Text | undefined;
  /** The number of foods on the board, packed or not. */
  foodLeft: number;
  /** The number of foods to be placed as soon as there is a free cell. */
  missingFood: number;
  /** The number of foods placed so far. */
  placedFood: number;
  /** The number of the room that each cell is in, where walls keep the players apart. It never changes. */
  rooms: Uint8Array | undefined;
  /** The work of the searches so far, in cells looked at. `verifyReplay` bounds its work by it. */
  searched: number;
  random: number;
  readonly hooks: Hooks;
  /** What each mode's `setup` returned, in the order of `rules.modes`. */
  readonly memory: unknown[];
  /** What happened on the last move or, before the first, in the modes' `setup`. */
  events: readonly GameEvent[];
}

export type Game = Readonly<GameState>;

/** Picks the next turn of one snake. Nothing means straight on. */
export type Bot = (game: Game, snake: number) => Direction | undefined;
