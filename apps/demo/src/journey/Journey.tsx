import { useSnake } from '@snakekit/react-snake';
import { journey, SnakeCampaign, useStage } from '@snakekit/react-snake/campaign';
import { type ReactNode, useMemo, useState } from 'react';
import { attempt } from '../model/attempt';
import { linkTo, type Params } from '../model/route';
import { type LinkedStage, linkedStage } from '../model/stage/linkedStage';
import { makeRoomForGame } from '../model/store';
import { decode } from '../model/replay/replayIn';
import { useText } from '../text/useText';
import { CopyLink } from '../ui/Copy';
import { DamagedLink } from '../ui/DamagedLink';
import { Icon, PLAY } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import './journey.css';
import { useJourneyText } from './text';

/** Offers the player's best attempt to watch and as a ghost, once they have one. */
function BestAttempt({ design }: { design: Params | undefined }): ReactNode {
  const site = useText();
  const text = useJourneyText();
  const { stage, replay } = useStage();
  const status = useSnake((state) => state.status);
  const isEased = useMemo(
    () => !!replay && !stage.turnBased && stage.goal.type !== 'solve' && decode(replay).turnBased,
    [replay, stage],
  );
  if (!replay || (status !== 'ready' && status !== 'won')) return;
  const link = design ?? { stage: stage.id };
  return (
    <div className="best-attempt">
      <a href={linkTo('watch', { ...link, replay })}>
        <Icon path={PLAY} />
        {site.watch}
      </a>
      <CopyLink link={linkTo('journey', { ...link, ghost: replay })} label={text.challenge} className="" />
      {isEased && <small>{text.turnBasedChallenge}</small>}
    </div>
  );
}

function Welcome({ linked }: { linked: LinkedStage | undefined }): ReactNode {
  const text = useJourneyText();
  let [headline, pitch] = [text.headline, text.pitch];
  if (linked?.stage.ghost) [headline, pitch] = [text.challenged, text.challengedPitch];
  else if (linked?.design) [headline, pitch] = [text.shared, text.sharedPitch];
  return (
    <div className="intro">
      <h1>{headline}</h1>
      <p>{pitch}</p>
    </div>
  );
}

export default function Journey({ params }: { params: Params }): ReactNode {
  const site = useText();
  const text = useJourneyText();
  const [[linked, error]] = useState(() => attempt(() => linkedStage(params, text.unnamed)));
  const [stages] = useState(linked ? [linked.stage] : journey);

  return (
    <>
      {error && <DamagedLink error={error} />}
      {linked?.hasChanged && <Notice>{text.changed}</Notice>}
      <div className="split">
        <SnakeCampaign
          className="game journey"
          stages={stages}
          // A linked stage may lie far ahead, and must not open the way there.
          storageKey={linked ? undefined : 'snakekit:journey'}
          locale={site.locale}
          globalKeys
          onError={makeRoomForGame}
        >
          <BestAttempt design={linked?.design} />
        </SnakeCampaign>
        <div className="stack">
          <Welcome linked={linked} />
          <dl className="card key-list">
            {(linked ? text.stageKeys : text.keys).map(([key, job]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{job}</dd>
              </div>
            ))}
          </dl>
          <div className="row">
            {linked && (
              <a className="button primary" href={linkTo('journey')}>
                {text.toJourney}
              </a>
            )}
            <a className="button" href={linkTo('edit', linked?.design)}>
              {linked?.design ? text.remix : text.make}
            </a>
          </div>
        </div>
      </div>
    </>
  );
}
