// For the site, which keeps its own data as the game does. It is not published.
export { dropStoredGame } from './runtime/saves/shelf';
export * from './storage/store';
