// For the site's Build page, which must say of props just what the component would. It is not published.
import type { Game } from '@snakekit/core';
import { checkOptions } from './runtime/checkOptions';
import type { GameOptions } from './runtime/options';
import { tryMatch } from './runtime/session';

/** The game that `<SnakeGame>` would put on the board, or else the error that it would show. */
export function tryProps(props: GameOptions): { game?: Game; error?: Error } {
  const { match, error } = tryMatch(checkOptions(props), 'fresh each time');
  return error ? { error } : { game: match.game };
}
