import { SnakeReplay } from '@snakekit/react-snake';
import { decodeReplay } from '@snakekit/react-snake/replay';
import { type ReactNode, useState } from 'react';
import * as catalog from '../play/catalog';
import { lookOf } from '../play/gameOf';
import { replayLinks } from '../play/links';
import { savedSetup } from '../play/saved';
import { readLook, readSetup, type Setup } from '../play/setup';
import { Share } from '../share/Share';
import { addressOf, linkTo, type Params } from '../shell/route';
import { useText, useTranslation } from '../text/useText';
import { attempt } from '../ui/attempt';
import { CopyLink } from '../ui/Copy';
import { GHOST, Icon } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import { Autopilot } from './Autopilot';
import { OpenReplay } from './OpenReplay';
import { TEXTS } from './text';
import './watch.css';

interface ReplayProps {
  replay: string;
  solo: boolean;
  setup: Setup;
}

function Replay({ replay, solo, setup }: ReplayProps): ReactNode {
  const site = useText();
  const text = useTranslation(TEXTS);
  const look = lookOf(setup, catalog);
  const links = replayLinks(replay, setup);
  return (
    <div className="split">
      <SnakeReplay replay={replay} locale={site.locale} {...look} />
      <div className="stack">
        <div className="intro">
          <h1>{text.replayHeadline}</h1>
          <p>{text.replayPitch(replay.length)}</p>
        </div>
        <div className="row">
          {solo && (
            <a className="button primary" href={links.race}>
              <Icon path={GHOST} />
              {text.race}
            </a>
          )}
          <Share replay={replay} url={addressOf(links.watch)} theme={look.theme} />
          <CopyLink link={links.watch} label={site.copyReplay} />
          <a className="button" href={linkTo('watch')}>
            {text.toAutopilot}
          </a>
        </div>
        <OpenReplay />
      </div>
    </div>
  );
}

function readReplay(params: Params): ReplayProps | undefined {
  const { replay } = params;
  if (replay === undefined) return undefined;
  const solo = decodeReplay(replay).rules.players === 1;
  return { replay, solo, setup: readLook(params, readSetup(savedSetup.read().data)) };
}

export default function Watch({ params }: { params: Params }): ReactNode {
  const site = useText();
  const [[linked, error]] = useState(() => attempt(() => readReplay(params)));
  if (linked) return <Replay {...linked} />;
  return (
    <>
      {error && <Notice error={error}>{site.damagedLink}</Notice>}
      <Autopilot>
        <OpenReplay />
      </Autopilot>
    </>
  );
}
