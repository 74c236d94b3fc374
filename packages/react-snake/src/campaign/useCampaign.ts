import { isSameJson } from '@snakekit/core/checks';
import { useMemo, useState } from 'react';
import type { Prize } from '../runtime/options';
import { hides } from '../runtime/options';
import type { GameResult } from '../runtime/state';
import { isBetter, judgeAttempt, type Judged, judgeEnding } from './model/outcome';
import type { Stage } from './model/stage';
import {
  type Baggage,
  baggageAt,
  type BestAttempt,
  byId,
  type Clearances,
  countStars,
  firstUncleared,
  judgeBest,
  openCount,
  type Progress,
  type StarCount,
  withClearance,
} from './progress/progress';
import { type KeptProgress, useProgress } from './progress/useProgress';
import type { CampaignProps, StageResult } from './props';
import { type Place, usePlace } from './usePlace';
import { type Words, wordsOf } from './wording';

/** What an attempt is played and judged by. It stays as it was when the attempt began. */
export interface Terms {
  stage: Stage;
  /** What the player brought to the stage, as far as it carries on. */
  baggage: Baggage;
  /** The attempt that the player races. */
  ghost: Judged | undefined;
}

/** What the result screen tells. */
export interface Verdict {
  result: StageResult;
  /** The stars of the whole campaign, if this left no stage uncleared. */
  completion: StarCount | undefined;
}

/** What the parts of a campaign show and do. */
export interface Campaign extends Place, Terms, Pick<KeptProgress, 'error' | 'damage' | 'choose'> {
  props: CampaignProps;
  words: Words;
  index: number;
  /** What the game is to play by: the attempt's own terms until it ends, and then the newest. */
  gameTerms: Terms;
  cleared: Clearances;
  /** The number of stages that may be played. */
  open: number;
  complete: boolean;
  wonPrize: Prize | undefined;
  best: (BestAttempt & Judged) | undefined;
  /** The best attempt had the lives that this one has, and the stage has no ghost of its own. */
  canRace: boolean;
  turnBased: boolean;
  racing: boolean;
  /** An attempt is being played, or is paused. */
  isUnderWay: boolean;
  verdict: Verdict | undefined;
  /** Whether the host has changed the stage under the attempt. */
  isOutdated(): boolean;
  goTo(stage: Stage): void;
  goToMap(): void;
  /** An attempt that has ended `goesOn` when its last move is taken back. Gives the attempt's stage. */
  beginAttempt(goesOn: boolean): Stage;
  endAttempt(result: GameResult): Verdict;
  leaveAttempt(): void;
}

/** The terms of an attempt that began now, and the player's best one so far. */
function useNewestTerms(
  { stages, carry }: CampaignProps,
  index: number,
  cleared: Clearances,
  racing: boolean,
) {
  const stage = stages[index]!;
  const brought = baggageAt(stages, index, cleared);
  const carries = (what: keyof Baggage): boolean => !!carry && carry.includes(what);
  const baggage = {
    score: carries('score') ? brought.score : 0,
    // A ghost brings its own rules.
    lives: carries('lives') && !stage.ghost ? brought.lives : undefined,
  };
  const stored = cleared.get(stage.id)?.best;
  const best = useMemo(() => {
    const judged = judgeBest(stage, stored);
    return judged && { ...stored, ...judged };
  }, [stage, stored]);
  const challenger = useMemo(() => (stage.ghost ? judgeAttempt(stage, stage.ghost) : undefined), [stage]);
  const canRace = !!best && best.lives === baggage.lives && !challenger;
  const newest: Terms = { stage, baggage, ghost: canRace && racing ? best : challenger };
  return { newest, best, canRace };
}

export function useCampaign(props: CampaignProps): Campaign {
  const { stages, unlocked, prize } = props;
  const kept = useProgress(props.storageKey);
  const { progress, error, damage, choose } = kept;
  const [latest, setAttempt] = useState<{ terms: Terms; removals: number; verdict?: Verdict }>();
  const [place, move] = usePlace(props, kept, !!latest);
  const { removals } = place;
  const attempt = latest?.removals === removals ? latest : undefined;
  const cleared = useMemo(() => byId(progress.cleared), [progress.cleared]);
  const index = stages.findIndex(({ id }) => id === place.id);
  const racing = !!progress.racing;
  const { newest, best, canRace } = useNewestTerms(props, index, cleared, racing);
  const isUnderWay = !!attempt && !attempt.verdict;
  const gameTerms = isUnderWay ? attempt.terms : newest;
  const isComplete = (after: Progress): boolean => !firstUncleared(stages, byId(after.cleared));
  const complete = !firstUncleared(stages, cleared);

  function beginAttempt(goesOn: boolean): Stage {
    const terms = goesOn && attempt ? attempt.terms : gameTerms;
    setAttempt({ terms, removals });
    move({ wantsMap: false });
    if (progress.current !== place.id) choose({ current: place.id });
    return terms.stage;
  }

  function earn({ stage, replay, total, stars, lives }: StageResult, outcome: Judged['outcome']): Progress {
    const fresh = replay ? { replay, lives: gameTerms.baggage.lives } : undefined;
    const clearance = { id: stage.id, stars, best: fresh, baggage: { score: total, lives } };
    return kept.earn((before) => {
      const after = withClearance(before, stage, clearance, outcome);
      return prize && isComplete(after) ? { ...after, prize } : after;
    });
  }

  function endAttempt(ending: GameResult): Verdict {
    const { stage, baggage } = gameTerms;
    const { replay, turnBased } = ending;
    const outcome = judgeEnding(stage, ending);
    const newBest = !!best && isBetter(stage, outcome, best.outcome);
    const result = { ...outcome, stage, replay, newBest, turnBased, total: baggage.score + outcome.score };
    const after = outcome.cleared ? earn(result, outcome) : progress;
    const completion = !complete && isComplete(after) ? countStars(stages, byId(after.cleared)) : undefined;
    const verdict = { result, completion };
    setAttempt({ terms: gameTerms, removals, verdict });
    return verdict;
  }

  return {
    ...place,
    ...(attempt?.terms ?? newest),
    props,
    words: wordsOf(props),
    index,
    gameTerms,
    cleared,
    open: unlocked ? stages.length : Math.max(openCount(stages, cleared), index + 1),
    complete,
    // A prize stays won when stages are added later.
    wonPrize: prize ? (complete ? prize : progress.prize) : undefined,
    best,
    canRace,
    turnBased: !!(hides(props, 'turnBased') ? props.turnBased : (progress.turnBased ?? props.turnBased)),
    racing,
    isUnderWay,
    verdict: attempt?.verdict,
    error,
    damage,
    choose,
    isOutdated: () => !isSameJson(gameTerms.stage, newest.stage),
    goTo: ({ id }) => move({ id, wantsMap: false, hasMoved: true }),
    goToMap: () => move({ wantsMap: true, hasMoved: true }),
    beginAttempt,
    endAttempt,
    leaveAttempt: () => setAttempt(undefined),
  };
}
