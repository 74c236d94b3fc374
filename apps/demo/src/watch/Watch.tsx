import { SnakeReplay } from '@snakekit/react-snake';
import { decodeReplay } from '@snakekit/react-snake/replay';
import { type ReactNode, useId, useState } from 'react';
import * as catalog from '../play/catalog';
import { gameOf } from '../play/gameOf';
import { savedSetup } from '../play/saved';
import { readSetup } from '../play/setup';
import { go, linkTo, type Params } from '../shell/route';
import { useStored } from '../shell/store';
import { useText, useTranslation } from '../text/useText';
import { attempt } from '../ui/attempt';
import { CopyLink } from '../ui/Copy';
import { GHOST, Icon } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import { Autopilot } from './Autopilot';
import { replayIn } from './replayIn';
import { TEXTS } from './text';
import './watch.css';

function OpenReplay(): ReactNode {
  const text = useTranslation(TEXTS);
  const id = useId();
  return (
    <form
      className="open-replay"
      action={(form) => go(linkTo('watch', { replay: replayIn(`${form.get('replay')}`) }))}
    >
      <label className="eyebrow" htmlFor={id}>
        {text.paste}
      </label>
      <input id={id} className="field" name="replay" required autoComplete="off" spellCheck={false} />
      <button className="button">{text.open}</button>
    </form>
  );
}

function Replay({ replay, solo }: { replay: string; solo: boolean }): ReactNode {
  const site = useText();
  const text = useTranslation(TEXTS);
  const { theme, motion } = gameOf(readSetup(useStored(savedSetup).data), catalog);
  return (
    <div className="split">
      <SnakeReplay replay={replay} locale={site.locale} theme={theme} motion={motion} />
      <div className="stack">
        <div className="intro">
          <h1>{text.replayHeadline}</h1>
          <p>{text.replayPitch(replay.length)}</p>
        </div>
        <div className="row">
          {solo && (
            <a className="button primary" href={linkTo('play', { ghost: replay })}>
              <Icon path={GHOST} />
              {text.race}
            </a>
          )}
          <CopyLink link={linkTo('watch', { replay })} />
          <a className="button" href={linkTo('watch')}>
            {text.toAutopilot}
          </a>
        </div>
        <OpenReplay />
      </div>
    </div>
  );
}

export default function Watch({ params: { replay } }: { params: Params }): ReactNode {
  const site = useText();
  const [[players, error]] = useState(() =>
    attempt(() => (replay === undefined ? 0 : decodeReplay(replay).rules.players)),
  );
  if (players) return <Replay replay={replay!} solo={players === 1} />;
  return (
    <>
      {error && <Notice error={error}>{site.damagedLink}</Notice>}
      <Autopilot>
        <OpenReplay />
      </Autopilot>
    </>
  );
}
