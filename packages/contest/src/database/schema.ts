import type { InsertQueryBuilder, InsertResult, Kysely } from 'kysely';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** Times are in milliseconds since 1970. */
export interface Schema {
  /** One row. Whoever writes scores or codes locks it first. */
  contest: { id: 1; rules: string; secret: string };
  players: { id: string; name: string; hidden: Flag; answers: string };
  /** Each game that has counted, with the answer that it got. */
  games: {
    id: string;
    player: string;
    turn_based: Flag;
    score: number;
    rank: number;
    won: Flag;
    replay: string;
    time: number;
  };
  /** Each player's best game in each of the two tables. */
  bests: { player: string; turn_based: Flag; score: number; time: number; game: string };
  /** How many players have each best score. A rank is a sum over scores, however many players there are. */
  tallies: { turn_based: Flag; score: number; players: number };
  /** A code that was given stays given, also when its player is erased. */
  codes: { code: string; position: number; given: Flag; player: string | null };
  /** The games that a player has started on a day, and the last of them. */
  days: { player: string; ends: number; games: number; request: string; game: string };
  /** The games that were started from an address in a minute. The address is kept only as a keyed hash. */
  minutes: { address: string; ends: number; games: number };
}

export type Queries = Kysely<Schema>;

/** An insert that has not run yet. */
export type Write = Pick<InsertQueryBuilder<Schema, never, InsertResult>, 'execute' | 'toOperationNode'>;
