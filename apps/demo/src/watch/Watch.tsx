import { SnakeReplay } from '@snakekit/react-snake';
import { type ReactNode, useState } from 'react';
import { attempt } from '../model/attempt';
import { OWN_MODES } from '../model/replay/replayIn';
import { addressOf, linkTo, type Params } from '../model/route';
import { useText } from '../text/useText';
import { CopyLink } from '../ui/Copy';
import { DamagedLink } from '../ui/DamagedLink';
import { GHOST, Icon } from '../ui/Icon';
import { Share } from '../ui/share/Share';
import { Autopilot } from './Autopilot';
import { type LinkedReplay, linkedReplay } from './linkedReplay';
import { OpenReplay } from './OpenReplay';
import { useWatchText } from './text';
import './watch.css';

function Replay({ replay, look, watch, race, turnBased }: LinkedReplay): ReactNode {
  const site = useText();
  const text = useWatchText();
  return (
    <div className="split">
      <div className="replay-room">
        <SnakeReplay replay={replay} modes={OWN_MODES} locale={site.locale} {...look} />
      </div>
      <div className="stack">
        <div className="intro">
          <h1>{text.replayHeadline}</h1>
          <p>{text.replayPitch(replay.length)}</p>
          {turnBased && <p>{text.turnBased}</p>}
        </div>
        <div className="row">
          {race && (
            <a className="button primary" href={race}>
              <Icon path={GHOST} />
              {text.race}
            </a>
          )}
          <Share replay={replay} modes={OWN_MODES} url={addressOf(watch)} theme={look.theme} />
          <CopyLink link={watch} label={site.copyReplay} />
          <a className="button" href={linkTo('watch')}>
            {text.toAutopilot}
          </a>
        </div>
        <OpenReplay />
      </div>
    </div>
  );
}

export default function Watch({ params }: { params: Params }): ReactNode {
  const [[linked, error]] = useState(() => attempt(() => linkedReplay(params)));
  if (linked) return <Replay {...linked} />;
  return (
    <>
      {error && <DamagedLink error={error} />}
      <Autopilot>
        <OpenReplay />
      </Autopilot>
    </>
  );
}
