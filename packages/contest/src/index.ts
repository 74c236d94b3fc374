export { type Contest, type ContestOptions, createContest, type Entry } from './contest';
export type { ContestSettings } from './settings/types';
