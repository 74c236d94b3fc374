import type { Game } from '@snakekit/core';
import { type ReactNode, useEffect, useState } from 'react';
import { useView } from '../../hooks/context';
import { fill } from '../../locales/fill';
import { Stat } from '../../parts/Stat';
import { fact } from '../../speech/narration';
import { useEnclosingCampaign } from '../context';
import { StarRow } from '../icons';
import { progressOf } from '../model/goal';
import { isBetter, MOST_STARS, rankedBy, thresholdsOf } from '../model/outcome';
import type { Goal } from '../model/stage';
import type { Campaign, Verdict } from '../useCampaign';
import { useExits } from '../useMenu';
import { goalText, measureName, measureText, starsText } from '../wording';
import { MainButton, MapButton, RetryButton } from './buttons';
import { chime } from './chime';

const STARS = [1, 2, 3];

function headline({ words, stage, props }: Campaign, { result, ghost, completion }: Verdict): string {
  if (completion && props.stages.length > 1) return words.allCleared;
  if (!ghost) return words.cleared;
  if (isBetter(stage, result, ghost)) return words.beatGhost;
  return isBetter(stage, ghost, result) ? words.ghostWins : words.draw;
}

function nextStarText({ words, stage }: Campaign, { result }: Verdict): string {
  if (!stage.stars || result.stars === MOST_STARS) return '';
  const mark = measureText(words, rankedBy(stage), thresholdsOf(stage.stars)[result.stars - 1]!);
  return fill(words.nextStar, { mark });
}

function failureText({ words, stage }: Campaign, { endReason: reason, winner }: Game): string {
  if (reason === 'time') return words.timeUp;
  if (winner) return fill(words.botWins, { name: words.bot });
  return reason === 'mode' && stage.goal.type === 'solve' ? words.outOfMoves : words.over;
}

function progressText(goal: Goal, game: Game): string {
  const { done, of } = progressOf(goal, game);
  return `${done} / ${of}`;
}

/** The result screen, as a screen reader hears it. */
export function resultSentences(campaign: Campaign, verdict: Verdict, game: Game): string[] {
  const { words, stage } = campaign;
  const { result } = verdict;
  if (!result.cleared) {
    const progress = progressText(stage.goal, game);
    return [fact(words, failureText(campaign, game), goalText(words, stage.goal) + words.comma + progress)];
  }
  const measure = rankedBy(stage);
  return [
    headline(campaign, verdict),
    fact(words, starsText(words, result.stars), measureText(words, measure, result[measure])),
    result.newBest ? words.newBest : '',
    nextStarText(campaign, verdict),
  ];
}

function Award({ stars }: { stars: number }): ReactNode {
  const { words } = useEnclosingCampaign();
  const { state, options } = useView();
  // A host's own fanfare plays alone, and switching the sound on later rings nothing.
  const [hadSound] = useState(state.sound && !options.sounds?.win);
  const rings = hadSound && state.sound;
  useEffect(() => (rings ? chime(stars) : undefined), [rings, stars]);
  return (
    <div
      className="sk-award"
      data-part="stars"
      data-stars={stars}
      data-animated={options.motion === 'step' ? undefined : ''}
      role="img"
      aria-label={starsText(words, stars)}
    >
      {STARS.map((star) => (
        <span key={star} className="sk-prize" data-lit={star <= stars ? '' : undefined}>
          <StarRow lit={Number(star <= stars)} of={1} />
        </span>
      ))}
    </div>
  );
}

function Cleared({ verdict }: { verdict: Verdict }): ReactNode {
  const campaign = useEnclosingCampaign();
  const { props, words, stage, index, best, baggage } = campaign;
  const { restart } = useView().runtime.actions;
  const { toMap, toStage } = useExits();
  const { result, ghost } = verdict;
  const measure = rankedBy(stage);
  const next = props.stages[index + 1];
  const figure = (value: number): string => (measure === 'seconds' ? value.toFixed(1) : `${value}`);
  const isBest = !best || !isBetter(stage, best.outcome, result);

  return (
    <>
      <Award stars={result.stars} />
      <div className="sk-title" data-part="title" data-tone="won">
        {headline(campaign, verdict)}
      </div>
      <div className="sk-result">
        <Stat label={result.newBest ? words.newBest : measureName(words, measure)}>
          {figure(result[measure])}
        </Stat>
        {ghost && <Stat label={words.ghost}>{figure(ghost[measure])}</Stat>}
        {!ghost && !isBest && <Stat label={words.best}>{figure(best.outcome[measure])}</Stat>}
        {baggage.score > 0 && <Stat label={words.total}>{result.total}</Stat>}
      </div>
      <div className="sk-hint">{nextStarText(campaign, verdict)}</div>
      <div className="sk-choices">
        {next && <MainButton part="next" label={words.next} onClick={() => toStage(next)} />}
        {!next && toMap && <MainButton part="to-map" label={words.map} onClick={toMap} />}
        {toMap ? <RetryButton /> : <MainButton part="retry" label={words.restart} onClick={restart} />}
        {next && <MapButton />}
      </div>
    </>
  );
}

function Failed(): ReactNode {
  const campaign = useEnclosingCampaign();
  const { words, stage } = campaign;
  const { game, actions } = useView().runtime;

  return (
    <>
      <div className="sk-title" data-part="title" data-tone="over">
        {failureText(campaign, game)}
      </div>
      <div className="sk-result">
        <Stat label={goalText(words, stage.goal)}>{progressText(stage.goal, game)}</Stat>
      </div>
      <div className="sk-choices">
        <MainButton part="retry" label={words.restart} onClick={actions.restart} />
        <MapButton />
      </div>
    </>
  );
}

export function Result(): ReactNode {
  const { verdict } = useEnclosingCampaign();
  return verdict && (verdict.result.cleared ? <Cleared verdict={verdict} /> : <Failed />);
}
