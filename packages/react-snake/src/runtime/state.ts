import type { EndReason, Text } from '@snakekit/core';
import type { Effect } from '@snakekit/core/board';
import type { Prize } from './options';

export type Status = 'ready' | 'playing' | 'paused' | 'over' | 'won' | 'error';

export interface GameResult {
  /** The score of the first seat that a person plays. */
  score: number;
  /** With several players: whether the winner is a person, or any seat in a game of bots alone. */
  won: boolean;
  /** The whole game as URL-safe text. A game that outruns the limit on moves has none. */
  replay: string | undefined;
  newBest: boolean;
  /** It was played one move per key, so a leaderboard should rank it on its own. */
  turnBased: boolean;
  reason: EndReason;
  /** The score of each seat. */
  scores: number[];
  /** The seat that won. Among several players, none means a draw. */
  winner: number | undefined;
  /** The lives that are left, of the same seat as `score`. */
  lives: number;
  /** Game time, which leaves out pauses. */
  seconds: number;
  moves: number;
  /** In a race, the score at which the ghost's own game ended. */
  ghostScore?: number;
  /** In a race, whether the ghost's game was played one move per key. */
  ghostTurnBased?: boolean;
}

/** How a game stood when the player left it. */
export interface QuitResult extends Omit<GameResult, 'reason'> {
  reason: 'quit';
}

/** What the parts show. None of it changes on a plain move. */
export interface SnakeState {
  status: Status;
  /** Why a game that is `playing` stands still: it waits for a steering key, or gives a moment to get ready. */
  hold: 'key' | 'moment' | undefined;
  /** 3, 2 and 1, while a game of several is about to set off. */
  countdown: number | undefined;
  /** What a game that is `ready` waits for: the answer of `nextRules`, a saved game, or the modes of a ghost. */
  waiting: 'rules' | 'save' | 'ghost' | undefined;
  /** Why the start screen shows: `nextRules` failed, a save cannot be resumed, or another tab took the game. */
  notice: 'noRules' | 'badSave' | 'goneOn' | undefined;
  /** The score and lives of the first seat that a person plays. */
  score: number;
  lives: number;
  /** The best score under the current rules. */
  best: number;
  /** One per seat. */
  players: readonly { score: number; lives: number }[];
  /** Whole seconds until the time limit, if there is one. */
  timeLeft: number | undefined;
  /** Points ahead of the ghost, if there is one. */
  lead: number | undefined;
  /** How the last game ended, unless it was quit. */
  result: GameResult | undefined;
  /** How the game stood that the player has just quit, until the next one. */
  quitResult: QuitResult | undefined;
  /** What a mode asks at the moment. */
  question: Text | undefined;
  /** A prize that this player has won, now or on an earlier visit. */
  wonPrize: Prize | undefined;
  /** Storage is full or blocked, so the game or the scores would not outlast the page. */
  unsaved: boolean;
  /** Why the status is `error`. */
  error: Error | undefined;
  sound: boolean;
  turnBased: boolean;
  width: number;
  height: number;
}

/** What the clock and the input devices need besides. */
export interface RuntimeState extends SnakeState {
  /** Moves per second. */
  speed: number;
  /** Counts the games begun, so that the clock starts each one afresh. */
  round: number;
  /** The page and the board are in view. */
  visible: boolean;
  /** The number of seats that people play. */
  people: number;
  /** Those seats. A person's place in this list is the `person` of `turn`. */
  personSeats: readonly number[];
  /** A person's snake is still on the board. */
  steered: boolean;
  effects: readonly Effect[];
  /** How the ghost's own game went. Its ending is unknown if that takes too long to work out. */
  ghost: { score?: number; seconds?: number; turnBased: boolean } | undefined;
  canUndo: boolean;
  attractPaused: boolean;
  /** A finger has swiped or tapped the board. */
  touched: boolean;
  /** The game ended less than a second ago, so a finger may still be swiping. */
  justEnded: boolean;
  /** The snakes of a game of several stand still, and each is labelled. */
  introducing: boolean;
}

export const COUNTDOWN_FROM = 3;

export const isUnderWay = (status: Status): boolean => status === 'playing' || status === 'paused';

export const hasEnded = (status: Status): boolean => status === 'over' || status === 'won';
