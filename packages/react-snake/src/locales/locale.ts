// eslint-disable-next-line no-restricted-imports -- Only types, so that one flat object can translate everything.
import type { CampaignStrings } from '../campaign/strings';
// eslint-disable-next-line no-restricted-imports -- As above.
import type { ContestStrings } from '../contest/strings';

/** A text with a number in it: one form, or one for each of the language's `Intl.PluralRules` categories. */
export type Plural =
  string | ({ readonly other: string } & { readonly [Form in Intl.LDMLPluralRule]?: string });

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
  /** Explains that switch. */
  turnBasedHint: string;

  /** What wins, on the start screen. With `{n}`, from `winScore`, `winLength` and `timeLimit`. */
  toScore: Plural;
  toLength: Plural;
  toTime: Plural;
  /** With `restock: false`. */
  toEatAll: string;
  /** What wins among several, on the start screen and as the reason of a result. */
  lastSnake: string;
  highestScore: string;
  /** Follows `lastSnake` where the time or the food can run out. */
  elseHighestScore: string;
  longestSnake: string;
  /** With `{n}`. */
  firstTo: Plural;
  /** With `{n}`, the ghost's score, and `{seconds}`. */
  ghostToBeat: Plural;
  ghostTurnBased: string;
  /** Told before and after a race in which only one side plays turn-based. */
  unevenRace: string;

  /** Heads the offer on the start screen, and after a win. */
  prize: string;
  yourPrize: string;
  copy: string;
  copied: string;

  keysHint: string;
  /** With `{key}`. These replace the locale's `keysHint` where `keys.turnLeft` or `keys.turnRight` is bound. */
  turnLeftHint: string;
  turnRightHint: string;
  /** The space bar, as a `{key}`. */
  spaceKey: string;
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
  /** With `{name}`, which is `bot`, `botNumber` or one of the host's `names`. */
  botWins: string;
  beatGhost: string;
  ghostWins: string;
  /** The heading after a race in which a turn-based run outscored a timed one. */
  noWinner: string;
  /** Why a game ended. */
  hitEdge: string;
  hitWall: string;
  hitBody: string;
  /** With `{thing}`, a name from `things`. */
  hitThing: string;
  /** A mode took the last life. */
  noLives: string;
  youCrashed: string;
  allCrashed: string;
  boardFull: string;
  allEaten: string;
  /** With `{n}`: the winning score was reached, or was missed by that many. */
  scoreReached: Plural;
  shortBy: Plural;
  newBest: string;
  error: string;
  loading: string;
  /** `nextRules` failed. */
  noRules: string;
  badSave: string;
  /** The game was resumed in another tab. */
  goneOn: string;
  /** The browser's storage is full or blocked. */
  unsaved: string;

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
  distance: Plural;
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
  movesLeft: Plural;
  /** Names of what is on the board. A kind of food or a mode's thing is looked up here first, by its `name`. */
  things: Readonly<Record<string, string>>;
  /** Translate the titles and descriptions of modes, and what is said of their events, each by its name. */
  modeTitles: Readonly<Record<string, string>>;
  modeLines: Readonly<Record<string, string>>;
  events: Readonly<Record<string, string>>;
}

/** The texts in use, with the host's names for the seats. */
export interface Wording extends GameStrings {
  names?: readonly (string | undefined)[] | undefined;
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
  /** Shown on the last move of a game that one player won. */
  completed: string;
  /** Shown on the last move of a replay that stops before its game has ended. */
  unfinished: string;
  badReplay: string;
}

/** Every text in one language. */
export interface Strings extends GameStrings, ReplayStrings {}

/** With the campaign's and the contest's texts. Their English stays with them, so that a plain game does not ship it. */
export type AllStrings = Strings & CampaignStrings & ContestStrings;

/** A language. English fills any gap, so a translation keeps working when texts are added. */
export type Locale = Pick<Strings, 'lang'> & { [Name in keyof AllStrings]?: AllStrings[Name] | undefined };
