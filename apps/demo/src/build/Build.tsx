import type { SnakeActions } from '@snakekit/react-snake';
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react';
import { jsxOf } from '../code/jsx';
import { attempt } from '../model/attempt';
import type { Params } from '../model/route';
import { useText } from '../text/useText';
import { CopyLink } from '../ui/Copy';
import { DamagedLink } from '../ui/DamagedLink';
import { Icon, PLAY, UNDO } from '../ui/Icon';
import { ruleProblems } from './blame';
import './build.css';
import { CodeView } from './CodeView';
import { compose, inheritedBy } from './compose';
import { CONTROLS } from './controls';
import { gameOf, inPublicFolder } from './game';
import { linkOf, valuesIn } from './link';
import { Options } from './Options';
import { Preview } from './Preview';
import { Publish } from './publish/Publish';
import { DropZone } from './studio/DropZone';
import { FileList } from './studio/FileList';
import { Studio } from './studio/Studio';
import { useStudio } from './studio/useStudio';
import { useBuildText } from './text';
import { useSettings } from './useSettings';

const LOCALE_NAMES = { en: '', 'zh-Hans': 'zhHans', 'zh-Hant': 'zhHant' };
const SWEEP = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';

/** Whether a link holds what no visitor could have entered. What one can type gets its message at the field. */
function isDamaged(params: Params): boolean {
  return Object.entries(params).some(([name, value]) => {
    const control = CONTROLS.find(({ path }) => path === name);
    // A text that the game no longer shows needs no control.
    if (!control) return name !== 'v' && !name.startsWith('strings.');
    const isTyped = ['number', 'text', 'lines'].includes(control.input);
    return !isTyped && !!value && !!attempt(() => control.read(value))[1];
  });
}

export default function Build({ params }: { params: Params }): ReactNode {
  const site = useText();
  const text = useBuildText();
  const linked = valuesIn(params);
  const [damaged] = useState(() => isDamaged(linked));
  const settings = useSettings(linked, { locale: LOCALE_NAMES[site.language] });
  const studio = useStudio(settings);
  const actions = useRef<SnakeActions>(null);
  const { values } = settings;
  /** The values under which the game was last mounted on request, and how often that has been. */
  const [mount, setMount] = useState({ values, count: 0 });

  const shown = useDeferredValue(values);
  const composed = useMemo(() => compose(shown), [shown]);
  const problems = useMemo(
    () => ({ ...ruleProblems(shown, composed.props), ...composed.problems }),
    [shown, composed],
  );
  const inherited = useMemo(() => inheritedBy(composed.props), [composed]);
  const game = useMemo(
    () => gameOf(composed, (file) => studio.shelf.get(file)?.url),
    [composed, studio.shelf],
  );
  // Colours and pictures change in a running game. Any other change mounts a new one.
  const gameKey = jsxOf(gameOf({ ...composed, brand: {} }, inPublicFolder));

  return (
    <>
      {damaged && <DamagedLink />}
      <div className="build">
        <div className="stack">
          <div className="intro">
            <h1>{text.headline}</h1>
            <p>{text.pitch}</p>
          </div>
          <DropZone settings={settings} studio={studio} />
          <div className="row build-tools">
            <CopyLink link={linkOf(values)} />
            <button className="button" onClick={() => settings.replace({})}>
              <Icon path={SWEEP} />
              {site.reset}
            </button>
            <button className="button" aria-disabled={!settings.bringBack} onClick={settings.bringBack}>
              <Icon path={UNDO} />
              {text.earlier}
            </button>
          </div>
        </div>
        <div className="stack build-result">
          {/* A new mount must not take the focus from the control being used. */}
          <Preview
            key={`${mount.count} ${gameKey}`}
            game={game}
            mayFocus={mount.values === shown}
            ref={actions}
          />
          <CodeView game={gameOf(composed, inPublicFolder)}>
            <FileList values={shown} shelf={studio.shelf} />
          </CodeView>
        </div>
        <div className="stack build-controls">
          <Studio settings={settings} studio={studio} problems={problems} />
          <button className="button" onClick={() => actions.current!.start()}>
            <Icon path={PLAY} />
            {text.studio.play}
          </button>
          <Publish values={shown} shelf={studio.shelf} />
          <div className="stack build-options">
            <h2 className="eyebrow">{text.allOptions}</h2>
            <Options settings={settings} problems={problems} inherited={inherited} />
            <div className="row">
              <button className="button" onClick={() => setMount({ values, count: mount.count + 1 })}>
                {text.remount}
              </button>
            </div>
          </div>
        </div>
      </div>
    </>
  );
}
