// Thinking is counted and never timed, so that a bot plays the same game on any machine. The unit of work is one
// step of a search, or one move, on a board with no modes. The prices are rough, and were fitted to the built-in modes.
import { totalLength } from '../../board';
import type { Game } from '../../index';

/** The work that the opponents of one game share on each move. */
export const WORK_PER_MOVE = 120_000;
/** The work for one plan of a lone autopilot, which as a rule lasts until the next meal. */
export const WORK_PER_PLAN = 800_000;

/** Asking the modes where one move ends. */
export const priceOfAsking = ({ rules }: Game): number => 4 + rules.modes.length;

export const priceOfCopy = (game: Game): number =>
  50 * (game.rules.modes.length + 1) +
  5 * (game.tiles.size + game.items.length + totalLength(game)) +
  game.grid.length / 40;

/** The work that is left for one decision. What has begun is finished, so it may end a little below zero. */
export class Budget {
  constructor(public left = 0) {}

  get isSpent(): boolean {
    return this.left <= 0;
  }

  spend(work: number): void {
    this.left -= work;
  }
}
