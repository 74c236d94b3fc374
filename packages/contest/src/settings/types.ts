import type { Mode, Rules } from '@snakekit/core';

interface Link {
  /** An `http:` or `https:` address, or a path that starts with a slash. */
  href: string;
  text: string;
}

/** What `contest.json` holds. Its paths start at its own folder; in code, at the working directory. */
export interface ContestSettings {
  /**
   * The rules of every game, for one player and with a `timeLimit`. The server picks each seed.
   * A mode is a name, `{ name, options }`, or in code a mode itself. Once a score has counted, they cannot change.
   */
  rules: Omit<Rules, 'modes' | 'seed' | 'timeLimit'> & {
    timeLimit: number;
    modes?: readonly (string | { name: string; options?: unknown } | Mode)[];
  };
  /** When the first game may start, such as `2027-03-01T09:00+01:00`. With a `timeZone`, the offset is optional. */
  opens?: string;
  /** When the last game may start. */
  closes?: string;
  /** For how long after `closes` a game may stay paused, or a score wait for a network. Default 60. */
  graceMinutes?: number;
  /** Such as `Europe/Berlin`. A day ends at its midnight. Default: the offset of `opens` or `closes`, or else UTC. */
  timeZone?: string;
  prize?: {
    /** The score that wins. A player who reaches it when no code is left has to reach it again after a restock. */
    score: number;
    /**
     * A file with one code a line, a CSV file with a column headed "code", or the codes themselves.
     * It is read at each start: new codes are added, and unclaimed ones that are no longer listed are withdrawn.
     */
    codes: string | readonly string[];
    /** What is won, such as "20% off". */
    text?: string;
    link?: Link;
  };
  /** What the form asks for besides a name. Only the export and `onEntry` get the answers. */
  fields?: readonly {
    /** Heads its column in the export. */
    name: string;
    /** Default `'text'`. */
    type?: 'text' | 'email' | 'checkbox';
    label: string;
    /** A required checkbox has to be ticked. Default `false`. */
    required?: boolean;
    /** Shown beside the label, such as to your terms. */
    link?: Link;
  }[];
  limits?: {
    /** Games that one player may start in a day. Default: no limit. */
    gamesPerDay?: number;
    /** Games that one address may start in a minute. Default 1,200. */
    gamesPerMinute?: number;
    /** Requests that one address may make of one process in a minute. Default: ten per game, and 12,000 at least. */
    requestsPerMinute?: number;
  };
  /** Other sites whose pages may use the contest, such as `https://shop.example`. Default: none. */
  origins?: readonly string[];
  /** How many proxies of yours stand before the server, each adding to `X-Forwarded-For`. Default 0. */
  proxies?: number;
  /** What the command serves at `/`: an HTML file, or a folder with an `index.html`. Default: a plain page. */
  page?: string;
}
