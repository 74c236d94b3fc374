import { type ReactNode, useEffect, useState } from 'react';
import { useView } from '../../hooks/context';
import { Stat } from '../../parts/Stat';
import { hides } from '../../runtime/options';
import { namedScores } from '../../speech/outcome';
import { useEnclosingCampaign, useExits } from '../context';
import { StarRow } from '../icons';
import { isBetter, rankedBy } from '../model/outcome';
import { nextStarText, tallyText, verdictText } from '../narration';
import { CampaignPrize, Unsaved } from '../notices';
import type { Verdict } from '../useCampaign';
import { goalText, measureName, starsText } from '../wording';
import { MainButton, MapButton, RetryButton, UndoButton } from './buttons';
import { chime } from './chime';

const STARS = [1, 2, 3];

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
        <span key={star} className="sk-star" data-lit={star <= stars ? '' : undefined}>
          <StarRow lit={Number(star <= stars)} of={1} />
        </span>
      ))}
    </div>
  );
}

function Headline({ verdict }: { verdict: Verdict }): ReactNode {
  const { runtime, state } = useView();
  const { title, reason } = verdictText(useEnclosingCampaign(), verdict, state, runtime.game);
  return (
    <div className="sk-heading">
      <div className="sk-title" data-part="title" data-tone={verdict.result.cleared ? 'won' : 'over'}>
        {title}
      </div>
      <div className="sk-why" data-part="reason">
        {reason}
      </div>
    </div>
  );
}

function Cleared({ verdict }: { verdict: Verdict }): ReactNode {
  const campaign = useEnclosingCampaign();
  const { props, words, stage, index, best, baggage, ghost, complete } = campaign;
  const { toMap, toStage, retry } = useExits();
  const { result } = verdict;
  const measure = rankedBy(stage);
  const next = props.stages[index + 1];
  const tenths = measure === 'seconds' ? { minimumFractionDigits: 1 } : {};
  const figure = (value: number): string => value.toLocaleString(words.lang, tenths);
  const showsBest = !hides(props, 'best');
  const isBest = !best || !isBetter(stage, best.outcome, result);

  return (
    <>
      <Award stars={result.stars} />
      <Headline verdict={verdict} />
      {complete && (!next || verdict.completion) && <CampaignPrize />}
      <div className="sk-result">
        <Stat label={result.newBest && showsBest ? words.newBest : measureName(words, measure)}>
          {figure(result[measure])}
        </Stat>
        {ghost?.outcome.cleared && <Stat label={words.ghost}>{figure(ghost.outcome[measure])}</Stat>}
        {!ghost && !isBest && showsBest && <Stat label={words.best}>{figure(best.outcome[measure])}</Stat>}
        {baggage.score > 0 && <Stat label={words.total} value={result.total} lang={words.lang} />}
      </div>
      <div className="sk-why">{nextStarText(campaign, verdict)}</div>
      <div className="sk-actions sk-choices">
        {next && <MainButton part="next" label={words.next} onClick={() => toStage(next)} />}
        {!next && toMap && <MainButton part="to-map" label={words.map} onClick={toMap} />}
        {toMap ? <RetryButton /> : <MainButton part="retry" label={words.restart} onClick={retry} />}
        {next && <MapButton />}
      </div>
    </>
  );
}

function Failed({ verdict }: { verdict: Verdict }): ReactNode {
  const campaign = useEnclosingCampaign();
  const { words, stage } = campaign;
  const { runtime, state } = useView();
  const { retry } = useExits();
  const isDuel = stage.goal.type === 'duel' && state.result;

  return (
    <>
      <Headline verdict={verdict} />
      <div className="sk-result">
        {isDuel ? (
          namedScores(words, state, state.result!).map(({ name, score, seat }) => (
            <Stat key={seat} label={name} seat={seat} value={score} lang={words.lang} />
          ))
        ) : (
          <Stat label={goalText(words, stage.goal)}>
            <span className="sk-text" dir="ltr">
              {tallyText(campaign, runtime.game)}
            </span>
          </Stat>
        )}
      </div>
      <div className="sk-actions sk-choices">
        <MainButton part="retry" label={words.restart} onClick={retry} />
        <UndoButton />
        <MapButton />
      </div>
    </>
  );
}

export function Result(): ReactNode {
  const { verdict } = useEnclosingCampaign();
  if (!verdict) return;
  return (
    <>
      <Unsaved />
      {verdict.result.cleared ? <Cleared verdict={verdict} /> : <Failed verdict={verdict} />}
    </>
  );
}
