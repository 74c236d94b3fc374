import { textIn } from '@snakekit/core';
import type { ReactNode } from 'react';
import { useSnakeActions } from '../../hooks/context';
import { useTouchScreen } from '../../hooks/useBrowser';
import { useEnclosingCampaign } from '../context';
import { GOAL_ICONS, Icon, StarRow } from '../icons';
import { measureOf, thresholdsOf } from '../model/outcome';
import { isTurnBased } from '../model/setup';
import { goalText, measureText, stageName, starsText } from '../wording';
import { MainButton, MapButton, Switch } from './buttons';

/** The goal, and what the second and third star take. Stars that the player has are lit. */
export function Terms(): ReactNode {
  const { words, stage, cleared } = useEnclosingCampaign();
  const { goal, stars } = stage;
  const earned = cleared.get(stage.id)?.stars ?? 0;
  return (
    <div className="sk-terms">
      <div className="sk-aim" data-part="goal">
        <Icon path={GOAL_ICONS[goal.type]} />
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
  const { props, words, stage, index, canRace, racing, turnBased, choose } = useEnclosingCampaign();
  const touch = useTouchScreen();
  const { world, title, intro = '' } = stage;
  const place = [
    world && textIn(world.title, words.lang),
    props.stages.length > 1 && stageName(words, index),
  ];
  return (
    <>
      <div className="sk-heading">
        <div className="sk-place">{place.filter(Boolean).join(' · ')}</div>
        <div className="sk-title" data-part="title">
          {textIn(title, words.lang)}
        </div>
        <div className="sk-intro" data-part="intro">
          {textIn(intro, words.lang)}
        </div>
      </div>
      <Terms />
      <div className="sk-choices">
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
        {!isTurnBased(stage) && (
          <Switch
            part="turn-based"
            label={words.turnBased}
            on={turnBased}
            onClick={() => choose({ turnBased: !turnBased })}
          />
        )}
      </div>
      {index === 0 && !touch && <div className="sk-hint">{words.keysHint}</div>}
    </>
  );
}
