import type { Plural } from '../locales/locale';

/** The texts that only `<SnakeCampaign>` has. `{name}` marks where a value goes. */
export interface CampaignStrings {
  map: string;
  /** With `{n}`. */
  stage: string;
  locked: string;
  next: string;
  restart: string;
  undo: string;
  undoHint: string;
  raceBest: string;
  /** With `{mark}`, which is one of the four measures below. */
  ghostCleared: string;
  ghostFailed: string;
  cleared: string;
  /** Takes the place of `cleared` for the stage that leaves none uncleared. */
  allCleared: string;
  outOfMoves: string;
  /** What wins the prize. */
  toClearAll: string;
  /** With `{n}` and `{total}`, which picks the plural. */
  starCount: Plural;
  /** With `{mark}`, which is one of the four measures below. */
  nextStar: string;
  /** The score of all stages so far. */
  total: string;
  goal: string;
  moves: string;
  /** With `{count}`, `{points}`, `{seconds}` or `{moves}`, as the goal has them. Of two, `moves` or `seconds` picks the plural. */
  eatGoal: Plural;
  scoreGoal: Plural;
  surviveGoal: Plural;
  duelGoal: string;
  duelPointsGoal: Plural;
  solveGoal: Plural;
  /** With `{n}`. */
  secondsMeasure: Plural;
  movesMeasure: Plural;
  scoreMeasure: Plural;
  livesMeasure: Plural;
}

/** Other languages are in the locales. */
export const englishCampaign: CampaignStrings = {
  map: 'Map',
  stage: 'Stage {n}',
  locked: 'Locked',
  next: 'Next',
  restart: 'Retry',
  undo: 'Undo',
  undoHint: 'Z takes back a move.',
  raceBest: 'Race my best',
  ghostCleared: 'The ghost to beat: {mark}.',
  ghostFailed: 'The ghost did not clear this stage.',
  cleared: 'Cleared!',
  allCleared: 'Every stage cleared!',
  outOfMoves: 'Out of moves',
  toClearAll: 'Clear every stage to win it.',
  starCount: '{n} of {total} stars',
  nextStar: 'Next star: {mark}',
  total: 'Total',
  goal: 'Goal',
  moves: 'Moves',
  eatGoal: 'Eat {count}',
  scoreGoal: 'Score {points} in {seconds} s',
  surviveGoal: 'Survive {seconds} s',
  duelGoal: 'Be the last snake',
  duelPointsGoal: 'Be first to {points}',
  solveGoal: 'Eat {count} by move {moves}',
  secondsMeasure: '{n} s',
  movesMeasure: { one: '{n} move', other: '{n} moves' },
  scoreMeasure: 'score {n}',
  livesMeasure: '♥ {n}',
};
