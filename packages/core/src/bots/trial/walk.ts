import type { Heading } from '../../board';
import type { Trial } from './trial';

/** A copy is kept after every so many moves, to go back to. */
const MOVES_PER_CHECKPOINT = 16;
/** A copy counts as this many moves, and as one more for every so many cells of the board. */
const EFFORT_PER_COPY = 2;
const CELLS_PER_EFFORT = 256;
/** On a board of more cells, to make the moves again is cheaper than to keep copies. */
const LARGEST_CHECKPOINTED = 128 * 128;

/** A trial that remembers its turns, and can take them back. */
export class Walk {
  turns: Heading[] = [];
  trial: Trial;
  /** The moves that it has tried, with an allowance for its copies. */
  effort = 0;
  /** The last turn that did not go well. */
  fatalTurn: Heading = 0;
  readonly #checkpoints: Trial[];

  constructor(start: Trial) {
    this.#checkpoints = [start];
    this.trial = this.#copyOf(start);
  }

  #copyOf(trial: Trial): Trial {
    this.effort += EFFORT_PER_COPY + trial.game.grid.length / CELLS_PER_EFFORT;
    return trial.copy();
  }

  take(turn: Heading): boolean {
    this.effort++;
    if (!this.trial.take(turn)) {
      this.fatalTurn = turn;
      return false;
    }
    this.turns.push(turn);
    const isDue = this.turns.length % MOVES_PER_CHECKPOINT === 0;
    if (isDue && this.trial.game.grid.length <= LARGEST_CHECKPOINTED)
      this.#checkpoints.push(this.#copyOf(this.trial));
    return true;
  }

  /** Goes back to a point that these turns share with its own, and takes the rest of them. */
  retrace(turns: readonly Heading[]): void {
    let shared = 0;
    while (shared < turns.length && turns[shared] === this.turns[shared]) shared++;
    this.#checkpoints.splice(Math.floor(shared / MOVES_PER_CHECKPOINT) + 1);
    this.trial = this.#copyOf(this.#checkpoints.at(-1)!);
    this.turns = turns.slice(0, (this.#checkpoints.length - 1) * MOVES_PER_CHECKPOINT);
    for (const turn of turns.slice(this.turns.length)) this.take(turn);
  }
}
