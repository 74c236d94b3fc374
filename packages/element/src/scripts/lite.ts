// snake-game.lite.js
import { en } from '../../../react-snake/src/locales/en';
import { defineGame } from '../game';

const lacking = (what: string): Error =>
  new Error(`snake-game.lite.js has no ${what}. Use snake-game.js in its place.`);

const without = (what: string) => (): never => {
  throw lacking(what);
};

defineGame({
  theme: {},
  level: {},
  mode: {},
  preset: {},
  locale: { en },
  bot: { person: () => undefined },
  ghost: without('ghosts'),
  contest: without('contests'),
  board: without('board functions'),
  refusal: (kind, given) => lacking(`${kind} called "${given}"`),
});
