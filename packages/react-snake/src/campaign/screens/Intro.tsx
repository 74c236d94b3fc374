import { textIn } from '@snakekit/core';
import type { ReactNode } from 'react';
import { useSnakeActions } from '../../hooks/context';
import { useTouchScreen } from '../../hooks/useBrowser';
import { Modes } from '../../parts/Briefing';
import { Switch } from '../../parts/Switch';
import { hides } from '../../runtime/options';
import { sentences } from '../../speech/briefing';
import { useEnclosingCampaign } from '../context';
import { GoalIcon } from '../GoalIcon';
import { StarRow } from '../icons';
import { measureOf, thresholdsOf } from '../model/outcome';
import { isPuzzle, isTurnBased } from '../model/setup';
import { raceBriefing } from '../narration';
import { CampaignPrize, Unsaved } from '../notices';
import { goalText, measureText, stageName, starsText } from '../wording';
import { MainButton, MapButton } from './buttons';

/** The goal, and what the second and third star take. Stars that the player has are lit. */
export function Aim(): ReactNode {
  const { words, stage, cleared } = useEnclosingCampaign();
  const { goal, stars } = stage;
  const earned = cleared.get(stage.id)?.stars ?? 0;
  return (
    <div className="sk-terms">
      <div className="sk-aim" data-part="goal">
        <GoalIcon stage={stage} />
        <span className="sk-text">{goalText(words, goal)}</span>
      </div>
      {stars && (
        <div className="sk-marks">
          {thresholdsOf(stars).map((mark, index) => {
            const count = index + 2;
            return (
              <div key={count} className="sk-mark">
                <StarRow lit={earned >= count ? count : 0} of={count} />
                <span className="sk-unseen">{starsText(words, count)}</span>
                <span className="sk-text">{measureText(words, measureOf(stars), mark)}</span>
              </div>
            );
          })}
        </div>
      )}
    </div>
  );
}

export function Intro(): ReactNode {
  const { start } = useSnakeActions();
  const campaign = useEnclosingCampaign();
  const { props, words, stage, index, canRace, racing, turnBased, choose } = campaign;
  const touch = useTouchScreen();
  const { world, title, intro = '' } = stage;
  const isLone = props.stages.length === 1;
  const place = [world && textIn(world.title, words.lang), !isLone && stageName(words, index)];
  const hints = sentences(index === 0 && words.keysHint, isPuzzle(stage) && words.undoHint);
  return (
    <>
      <Unsaved />
      <div className="sk-heading">
        <div className="sk-place" dir="auto">
          {place.filter(Boolean).join(' · ')}
        </div>
        <div className="sk-title" data-part="title" dir="auto">
          {textIn(title, words.lang)}
        </div>
        <div className="sk-intro" data-part="intro" dir="auto">
          {textIn(intro, words.lang)}
        </div>
      </div>
      <Aim />
      <Modes />
      <div className="sk-why" data-part="ghost">
        {raceBriefing(campaign)}
      </div>
      {(isLone || (index === 0 && !campaign.wonPrize)) && <CampaignPrize />}
      <div className="sk-actions sk-choices">
        <MainButton part="start" label={words.play} onClick={start} />
        <MapButton />
        {canRace && (
          <Switch
            part="race"
            label={words.raceBest}
            on={racing}
            onClick={() => choose({ racing: !racing })}
          />
        )}
        {!isTurnBased(stage) && !hides(props, 'turnBased') && (
          <Switch
            part="turn-based"
            label={words.turnBased}
            hint={words.turnBasedHint}
            on={turnBased}
            onClick={() => choose({ turnBased: !turnBased })}
          />
        )}
      </div>
      {!touch && <div className="sk-hint">{hints}</div>}
    </>
  );
}
