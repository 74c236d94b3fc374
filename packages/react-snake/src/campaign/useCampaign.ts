import { useMemo, useState, useSyncExternalStore } from 'react';
import { textOf } from '../hooks/text';
import { useIsLive } from '../hooks/useBrowser';
import { merge } from '../runtime/merge';
import type { GameResult } from '../runtime/state';
import { isBetter, judgeEnding, judgeReplay, type Outcome } from './model/outcome';
import type { Stage } from './model/stage';
import {
  type Baggage,
  baggageAt,
  type BestAttempt,
  byId,
  type Choices,
  type Clearances,
  countStars,
  firstUncleared,
  openCount,
  outcomeOfBest,
  type Progress,
  type StarCount,
  withClearance,
} from './progress/progress';
import { createProgressStore, NO_PROGRESS } from './progress/progressStore';
import type { SnakeCampaignProps, StageResult } from './props';
import { campaignStringsIn } from './strings';
import type { Words } from './wording';

/** What the result screen tells. */
export interface Verdict {
  result: StageResult;
  /** How the ghost did, in a race. */
  ghost: Outcome | undefined;
  /** The stars of the whole campaign, if this left no stage uncleared. */
  completion: StarCount | undefined;
}

/** What the parts of a campaign show and do. */
export interface Campaign {
  props: SnakeCampaignProps;
  words: Words;
  stage: Stage;
  index: number;
  cleared: Clearances;
  /** The number of stages that may be played. */
  open: number;
  /** What the player brought to this stage, as far as it carries on. */
  baggage: Baggage;
  best: (BestAttempt & { outcome: Outcome }) | undefined;
  /** The best attempt had the lives that this one has, and the stage has no ghost of its own. */
  canRace: boolean;
  /** The replay that the player races. */
  ghost: string | undefined;
  turnBased: boolean;
  racing: boolean;
  verdict: Verdict | undefined;
  /** The map shows whenever no game is under way. */
  wantsMap: boolean;
  /** The player has gone somewhere, so the focus may follow. */
  hasMoved: boolean;
  /** Counts the times that a stage was taken away from under the player. */
  removals: number;
  choose(choices: Choices): void;
  goTo(stage: Stage): void;
  goToMap(): void;
  beginAttempt(): void;
  endAttempt(result: GameResult): Verdict;
}

type Place = Pick<Campaign, 'wantsMap' | 'hasMoved' | 'removals'> & { id: string };

/** A newcomer goes straight to the first stage, and anyone else to the map. */
function placeOnArrival(
  { stages, unlocked }: SnakeCampaignProps,
  progress: Progress,
  removals: number,
): Place {
  const cleared = byId(progress.cleared);
  const last = stages.find(({ id }) => id === progress.current);
  const { id } = last ?? firstUncleared(stages, cleared) ?? stages[0]!;
  const wantsMap = stages.length > 1 && (!!unlocked || countStars(stages, cleared).stars > 0);
  return { id, wantsMap, hasMoved: false, removals };
}

/** Where the player is. It is read from their progress once, so that another tab does not move them. */
function usePlace(props: SnakeCampaignProps, progress: Progress) {
  const live = useIsLive();
  const [held, setPlace] = useState<Place>();
  if (held && props.stages.some(({ id }) => id === held.id)) return [held, setPlace] as const;
  const place = placeOnArrival(props, progress, held ? held.removals + 1 : 0);
  if (live) setPlace(place);
  return [place, setPlace] as const;
}

function wordsOf(props: SnakeCampaignProps): Words {
  const text = textOf(props);
  return merge(campaignStringsIn(`${text.lang}`) as Words, text);
}

export function useCampaign(props: SnakeCampaignProps): Campaign {
  const { stages, storageKey, unlocked } = props;
  const carry = props.carry || [];
  const [store] = useState(() => createProgressStore(storageKey));
  const progress = useSyncExternalStore(store.subscribe, store.read, () => NO_PROGRESS);
  const [place, setPlace] = usePlace(props, progress);
  const [verdict, setVerdict] = useState<Verdict>();
  const cleared = useMemo(() => byId(progress.cleared), [progress.cleared]);

  const index = stages.findIndex(({ id }) => id === place.id);
  const stage = stages[index]!;
  const brought = baggageAt(stages, index, cleared);
  const baggage = {
    score: carry.includes('score') ? brought.score : 0,
    // A ghost brings its own rules.
    lives: carry.includes('lives') && !stage.ghost ? brought.lives : undefined,
  };
  const attempt = cleared.get(stage.id)?.best;
  const best = useMemo(() => {
    const outcome = outcomeOfBest(stage, attempt);
    return outcome && { ...attempt!, outcome };
  }, [stage, attempt]);
  const canRace = !!best && best.lives === baggage.lives && !stage.ghost;
  const ghost = stage.ghost || (canRace && progress.racing ? best.replay : undefined);

  const choose = (choices: Choices): void => store.update((before) => ({ ...before, ...choices }));

  function moveTo(changes: Partial<Place>): void {
    setPlace({ ...place, hasMoved: true, ...changes });
    setVerdict(undefined);
  }

  function endAttempt(ending: GameResult): Verdict {
    const { replay, turnBased } = ending;
    const outcome = judgeEnding(stage, ending);
    const total = baggage.score + outcome.score;
    const newBest = !!best && isBetter(stage, outcome, best.outcome);
    if (outcome.cleared) {
      const clearance = {
        id: stage.id,
        stars: outcome.stars,
        best: replay ? { replay, lives: baggage.lives } : undefined,
        baggage: { score: total, lives: outcome.lives },
      };
      store.update((before) => withClearance(before, stage, clearance, outcome));
    }
    const after = byId(store.read().cleared);
    const completes = !cleared.has(stage.id) && !firstUncleared(stages, after);
    const ended: Verdict = {
      result: { ...outcome, stage, replay, newBest, turnBased, total },
      ghost: stage.ghost ? judgeReplay(stage, stage.ghost) : ghost ? best!.outcome : undefined,
      completion: completes ? countStars(stages, after) : undefined,
    };
    setVerdict(ended);
    return ended;
  }

  return {
    ...place,
    props,
    words: wordsOf(props),
    stage,
    index,
    cleared,
    open: unlocked ? stages.length : Math.max(openCount(stages, cleared), index + 1),
    baggage,
    best,
    canRace,
    ghost,
    turnBased: !!(progress.turnBased ?? props.turnBased),
    racing: !!progress.racing,
    verdict,
    choose,
    goTo: ({ id }) => moveTo({ id, wantsMap: false }),
    goToMap: () => moveTo({ wantsMap: true }),
    beginAttempt() {
      setVerdict(undefined);
      if (store.read().current !== stage.id) choose({ current: stage.id });
    },
    endAttempt,
  };
}
