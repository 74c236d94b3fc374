export { figure, interleaved, printTable } from '../../../apps/bench/src/report';

export interface Engine {
  name: string;
  /** Gives the location of a new, empty database. */
  create(): Promise<string>;
}

export interface Bench {
  engines: Engine[];
  /** For temporary files. */
  folder: string;
  /** Fewer games and players: enough to show that the benchmark works, too few to quote. */
  quick: boolean;
}

/** A game that runs its time has 420 moves. */
export const RULES = { timeLimit: 60 };
export const LIMITS = { requestsPerMinute: 1e9 };
