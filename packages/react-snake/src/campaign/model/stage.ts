import type { Bot, Mode, Rules, Text } from '@snakekit/core';
import type { Strength } from '@snakekit/core/bots';
import type { Theme } from '../../themes/theme';

/**
 * What clears a stage. The game ends on the move that meets or fails it. Winning the game outright, as by a full
 * board or by outliving every opponent, clears any stage. Seconds are game time, which leaves out pauses.
 */
export type Goal =
  /** Eat this many foods. */
  | { type: 'eat'; count: number }
  /** Reach this score before the time is up. */
  | { type: 'score'; points: number; seconds: number }
  /** Stay alive this long. */
  | { type: 'survive'; seconds: number }
  /** Outlast the opponents or, with `points`, be the first to have so many. */
  | { type: 'duel'; points?: number | undefined }
  /** Eat this many foods within so many moves, one move per key. No more food appears than that takes. */
  | { type: 'solve'; count: number; moves: number };

/** What the second and the third star take. The first is for meeting the goal. */
export type Thresholds = readonly [two: number, three: number];

/** Stars go by one measure: at most so many `seconds` (in tenths) or `moves`, or at least such a `score` or `lives`. */
export type Stars =
  { seconds: Thresholds } | { moves: Thresholds } | { score: Thresholds } | { lives: Thresholds };

/** Stages in a row whose worlds have the same title stand together on the map. */
export interface World {
  title: Text;
  /** The look of its stages, and of its part of the map. */
  theme?: Theme | undefined;
}

/** One stage of a campaign, as data. */
export interface Stage {
  /** Stars and replays are kept under it, so it must stay the same from release to release. */
  id: string;
  title: Text;
  /** One line that the player reads before the start. */
  intro?: Text | undefined;
  /** Without a `seed`, the `id` is the seed, so that every attempt gets the same food. */
  rules?: Rules | undefined;
  goal: Goal;
  /**
   * Without it, meeting the goal earns all three, and attempts rank by score for `survive`, by moves for `solve`,
   * and otherwise by seconds.
   */
  stars?: Stars | undefined;
  world?: World | undefined;
  /** Overrides the theme of the world, which overrides the campaign's. */
  theme?: Theme | undefined;
  /** Up to three rivals, each the strength of a built-in opponent or a bot of your own. */
  opponents?: readonly (Strength | Bot)[] | undefined;
  /** The snake moves one cell per key, as it always does for a `solve` goal. Otherwise the player has a switch. */
  turnBased?: boolean | undefined;
  /** Lights only the cells within this many of the head. */
  fog?: number | undefined;
  /** A replay of this very stage, to race against. */
  ghost?: string | undefined;
}

/** A stage that may name built-in modes, as `'portals'` or `{ name, options }`, and so can be plain JSON. */
export interface JsonStage extends Omit<Stage, 'rules'> {
  rules?: (Omit<Rules, 'modes'> & { modes?: readonly (Mode | string)[] | undefined }) | undefined;
}
