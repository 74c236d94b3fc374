export type { SavedGame } from './saves/save';
