import type { CellIndex, GameState, Item, Snake } from '../state/state';

/**
 * A change to the rules. Every hook is optional. A mode keeps nothing in variables of its own and draws
 * chance only from `randomBelow`, so that `step` stays pure and replays stay exact.
 */
export interface Mode<Memory = unknown> {
  /** Identifies the mode in replays and best scores. */
  readonly name: string;
  /** A blocked snake waits instead of crashing. */
  readonly harmless?: boolean;
  /** Runs once, before the first food is placed. The plain data that it returns is the mode's `memory`. */
  setup?(game: GameState): Memory;
  /** Gives the cell that a move towards `target` really ends on. It changes nothing. */
  route?(game: GameState, target: CellIndex): CellIndex;
  /** Whether a head may cross a body on this cell. It changes nothing. */
  isHole?(game: GameState, cell: CellIndex): boolean;
  /** Runs for each item eaten, once every snake has moved and before new food is placed. */
  onEat?(game: GameState, snake: Snake, item: Item, memory: Memory): void;
  /** Runs at the start and after each move that does not end the game, once new food is placed. */
  update?(game: GameState, memory: Memory): void;
}
