/** The texts of a game. `{name}` marks where a value goes. */
export interface GameStrings {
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
  /** Takes the place of `again` after a win. */
  againAfterWin: string;
  /** Takes the place of `play` after `nextRules` has failed. */
  retry: string;
  cancel: string;
  quit: string;
  pause: string;
  sound: string;
  fullscreen: string;
  turnBased: string;

  keysHint: string;
  /** Shown to a finger when a swipe steers. */
  touchHint: string;
  /** Shown to several people on a touch screen. */
  padsHint: string;
  /** With `autoStart`, these stand in for the start screen: to a mouse or keyboard, and to a finger. */
  startHint: string;
  touchStartHint: string;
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
  /** With `{name}`, which is `bot` or `botNumber`. */
  botWins: string;
  beatGhost: string;
  ghostWins: string;
  newBest: string;
  error: string;
  loading: string;
  /** `nextRules` failed. */
  noRules: string;
  badSave: string;
  /** The game was resumed in another tab. */
  goneOn: string;

  score: string;
  lastScore: string;
  best: string;
  lives: string;
  time: string;
  lead: string;
  /** With `{n}`. */
  player: string;
  /** The only person in a game of several, or in a race. */
  you: string;
  bot: string;
  /** With `{n}`, where several bots play. */
  botNumber: string;
  ghost: string;
  /** Translates the captions of presets. */
  captions: Readonly<Record<string, string>>;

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
  /** Names of what is on the board. A kind of food or a mode's thing is looked up here first, by its `name`. */
  things: Readonly<Record<string, string>>;
}

/** The texts that only `<SnakeReplay>` has. `{name}` marks where a value goes. */
export interface ReplayStrings {
  /** The accessible name of the whole viewer. */
  replay: string;
  watch: string;
  watchAgain: string;
  stepBack: string;
  stepForward: string;
  /** With `{n}`, a multiple of the recorded speed. */
  rate: string;
  /** Labels the count of moves and the scrubber. */
  move: string;
  /** The scrubber's spoken value, with `{n}`, `{total}` and `{score}`. */
  position: string;
  /** A short form of `player`, for three or four of them. With `{n}`. */
  seat: string;
  /** Shown on the last move of a game that one player won. */
  completed: string;
  /** Shown on the last move of a replay that stops before its game has ended. */
  unfinished: string;
  badReplay: string;
}

/** Every text in one language. */
export interface Strings extends GameStrings, ReplayStrings {}

/** A language. English fills any gap, so a translation keeps working when texts are added. */
export type Locale = Pick<Strings, 'lang'> & { [Name in keyof Strings]?: Strings[Name] | undefined };
