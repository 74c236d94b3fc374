export { createContest } from './contest';
export type { Contest, ContestOptions, ContestSettings, Entry } from './types';
