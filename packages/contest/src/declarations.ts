// The published types of index.ts. Made from that file, they would take in every query, and three times as long.
import type { CreateContest } from './types';

export type { Contest, ContestOptions, ContestSettings, Entry } from './types';

/** Checks the settings and reads the codes at once, and throws if they are bad. The database opens on first use. */
export declare const createContest: CreateContest;
