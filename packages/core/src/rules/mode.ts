import type { Move } from '../move/lookAhead';
import type { Heading } from '../state/direction';
import type { CellIndex, GameState, Item, Snake } from '../state/state';
import type { Rules } from './rules';
import type { Text } from './text';
import type { Cue, Thing } from './thing';

/** The start screen shows the title and the line. The rest is for a picker, and every built-in mode has it. */
export interface About {
  readonly title: Text;
  /** One line that tells a newcomer the rule. */
  readonly description: Text;
  /** What the mode mostly changes. */
  readonly group?: 'food' | 'board' | 'snake';
  /** A few moves on a small board that show the rule: one letter of `UDLR` each, or a dot for straight on. */
  readonly sample?: { readonly rules: Omit<Rules, 'modes'>; readonly moves: string };
}

/**
 * A change to the rules. Only the name is needed, and the hooks stand in the order in which a move calls them.
 * A mode keeps nothing in variables of its own and draws chance only from `randomBelow`, so that `step` stays
 * pure and replays stay exact.
 */
export interface Mode<Memory = unknown, Options = unknown> {
  /** Identifies the mode in replays and best scores. */
  readonly name: string;
  /** Each hook runs for the modes of lower order first, and for equal ones by name. Default 0. The built-in modes lie from -4 to 3. */
  readonly order?: number;
  /** JSON that `setup` gets. Replays and best scores keep it. */
  readonly options?: Options;
  /** `false` refuses any options, which would change nothing in play, yet keep best scores apart. */
  readonly takesOptions?: boolean;
  readonly about?: About;
  /** The items, tiles and effects that the mode brings, by name. */
  readonly things?: Readonly<Record<string, Thing>>;
  /** How the events that it passes to `emitEvent` are told, by name. */
  readonly events?: Readonly<Record<string, Cue>>;
  /** The names of modes that it cannot be played with, each with the reason. */
  readonly conflicts?: Readonly<Record<string, Text>>;

  /**
   * Runs once, before the first food is placed. The plain data that it returns is the mode's `memory`. It may
   * hold objects, arrays, maps, sets and typed arrays. Where `restock` is off, the food of `foodAt` lies there
   * already.
   */
  setup?(game: GameState, options: Options | undefined): Memory;

  /**
   * Gives the heading that a move really takes. Straight back is ignored. It changes nothing. `move.to` is not
   * yet known.
   */
  steer?(game: GameState, move: Move, memory: Memory): Heading;
  /** Gives the cell that a move towards `target` really ends on. It changes nothing. */
  route?(game: GameState, target: CellIndex, move: Move, memory: Memory): CellIndex;
  /** Stops a move by giving the name of what is in its way. It changes nothing. */
  refuses?(game: GameState, move: Move, memory: Memory): string | undefined;
  /**
   * Whether a head may cross a body on this cell. With no `move`, it is asked whether every head always may,
   * and the body is then drawn with a gap. It changes nothing.
   */
  isHole?(game: GameState, cell: CellIndex, move: Move | undefined, memory: Memory): boolean;

  /** Every blocked snake waits instead of crashing. */
  readonly harmless?: boolean;
  /** Runs when a snake is about to crash. `true` makes it wait instead. `snake.blocked` is the cause. */
  spares?(game: GameState, snake: Snake, memory: Memory): boolean;

  /** Runs for each move that goes ahead, before any snake has moved or eaten. */
  onEnter?(game: GameState, move: Move, memory: Memory): void;
  /** Gives the points that a snake really gets for an item. It changes nothing. */
  worth?(game: GameState, points: number, snake: Snake, memory: Memory): number;
  /** Runs for each item eaten, once every snake has moved and before new food is placed. */
  onEat?(game: GameState, snake: Snake, item: Item, memory: Memory): void;

  /**
   * Whether new food may appear on a free cell. It changes nothing. If no cell will do, the answers are
   * ignored.
   */
  allowsFood?(game: GameState, cell: CellIndex, memory: Memory): boolean;
  /** Runs at the start and after each move that does not end the game, once new food is placed. */
  update?(game: GameState, memory: Memory): void;
  /** Gives the moves per second until the next move. It changes nothing. */
  pace?(game: GameState, speed: number, memory: Memory): number;
}
