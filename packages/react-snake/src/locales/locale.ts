/** Every text of the game. `{name}` marks where a value goes. */
export interface Locale {
  /** A BCP 47 tag, for the root's `lang`. */
  lang: string;
  title: string;
  /** Replaces the title where the `welcome` option is set. */
  welcome: string;
  /** The accessible name of the board. */
  board: string;

  play: string;
  resume: string;
  again: string;
  quit: string;
  pause: string;
  sound: string;
  fullscreen: string;
  turnBased: string;

  keysHint: string;
  touchHint: string;
  /** These replace `keysHint` when several people play. */
  player1Hint: string;
  player2Hint: string;
  player3Hint: string;
  player4Hint: string;
  /** Shown after a lost life, while the snake waits. */
  carryOn: string;
  getReady: string;

  playing: string;
  paused: string;
  over: string;
  won: string;
  /** A win by `rules.winLength`. */
  longEnough: string;
  timeUp: string;
  draw: string;
  /** With `{n}`. */
  winner: string;
  newBest: string;
  error: string;

  score: string;
  lastScore: string;
  best: string;
  lives: string;
  time: string;
  lead: string;
  /** With `{n}`. */
  player: string;

  up: string;
  down: string;
  left: string;
  right: string;

  /** One spoken fact, with `{name}` and `{value}`. */
  fact: string;
  /** Goes between the items of a spoken list. */
  comma: string;
  /** With `{n}` and `{direction}`. */
  distance: string;
  /** With `{direction}` and `{thing}`. */
  obstacle: string;
  heading: string;
  blocked: string;
  /** Heads the turns that a mode would change into another. */
  overruled: string;
  /** Where a thing is that lies under the head. */
  here: string;
  /** With `{direction}`. */
  pointing: string;
  /** With `{n}`: how long an effect still holds. */
  movesLeft: string;
  /** Spoken names of what is on the board. A custom mode's items are looked up here by their `name`. */
  things: Readonly<Record<string, string>>;
}
