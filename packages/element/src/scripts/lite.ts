// snake-game.lite.js
import { en } from '../../../react-snake/src/locales/en';
import { SnakeGame } from '../../../react-snake/src/SnakeGame';
import { defineGame } from '../game';

const lacking = (what: string): Error =>
  new Error(`snake-game.lite.js has no ${what}. Use snake-game.js in its place.`);

defineGame(SnakeGame, {
  theme: {},
  level: {},
  mode: {},
  preset: {},
  locale: { en },
  bot: { person: () => undefined },
  ghost() {
    throw lacking('ghosts');
  },
  board() {
    throw lacking('board functions');
  },
  refusal: (kind, given) => lacking(`${kind} called "${given}"`),
});
