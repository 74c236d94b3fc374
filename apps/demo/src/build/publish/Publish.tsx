import { type ReactNode, useMemo, useState } from 'react';
import type { Tag } from '../../code/expression';
import type { Params } from '../../model/route';
import { Copy } from '../../ui/Copy';
import { download } from '../../ui/download';
import { Drawer } from '../../ui/Drawer';
import { DOWNLOAD, Icon } from '../../ui/Icon';
import { compose, tryGame } from '../compose';
import { gameOf, inPublicFolder } from '../game';
import type { Shelf } from '../studio/shelf';
import { useBuildText } from '../text';
import { COMMAND, contestGame, contestSettings, PAGE_FILE, SETTINGS_FILE } from './contest';
import { frameOf, GAME_FILE, pageOf } from './page';
import { embeddedPictures } from './pictures';
import './publish.css';

const SCRIPT = 'snake-game.js';
const SCRIPTS = [SCRIPT, 'snake-game.lite.js'];

interface PublishProps {
  values: Params;
  shelf: Shelf;
}

async function pageFile({ values, shelf }: PublishProps, name: string, adapt = (game: Tag) => game) {
  const [response, pictures] = await Promise.all([fetch(SCRIPT), embeddedPictures(values, shelf)]);
  if (!response.ok) throw new Error(`${SCRIPT}: ${response.status}`);
  const game = gameOf(compose(values), (file) => pictures.get(file));
  return new File([pageOf(adapt(game), await response.text())], name, { type: 'text/html' });
}

interface DownloadProps {
  values: Params;
  label: string;
  className?: string;
  make(): File | Promise<File>;
}

/** It gives no file of a game that cannot start, and one file for a double click. */
function Download({ values, label, className = 'button', make }: DownloadProps): ReactNode {
  const text = useBuildText().publish;
  const [busy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState<{ values: Params; kind: 'broken' | 'failed' }>();

  async function save(): Promise<void> {
    if (tryGame(compose(values).props).error) return setTrouble({ values, kind: 'broken' });
    setBusy(true);
    setTrouble(undefined);
    try {
      download(await make());
    } catch {
      setTrouble({ values, kind: 'failed' });
    }
    setBusy(false);
  }

  return (
    <>
      <button className={className} aria-busy={busy} onClick={({ detail }) => !busy && detail < 2 && save()}>
        <Icon path={DOWNLOAD} />
        {label}
      </button>
      {trouble?.values === values && (
        <p className="problem" role="alert">
          {text[trouble.kind]}
        </p>
      )}
    </>
  );
}

function Snippet({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <pre className="snippet" role="region" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  );
}

function Frame({ values }: { values: Params }): ReactNode {
  const text = useBuildText().publish;
  const snippet = frameOf(gameOf(compose(values), inPublicFolder));
  return (
    <div className="publish-part">
      <p className="hint">{text.frameHow}</p>
      <Snippet label={text.frame}>{snippet}</Snippet>
      <Copy value={snippet} label={text.copyFrame} />
    </div>
  );
}

function Contest(props: PublishProps): ReactNode {
  const text = useBuildText().publish;
  const { values } = props;
  // Unlike the other settings, these stay out of the link, which anyone may get.
  const [typed, setTyped] = useState<string>();
  const codes = typed ?? values['prize.code'] ?? '';
  const settings = useMemo(() => contestSettings(values, codes), [values, codes]);
  const json = (): File => new File([`${JSON.stringify(settings, null, 2)}\n`], SETTINGS_FILE);
  return (
    <div className="publish-part">
      <p className="hint">{text.contestHow}</p>
      <Snippet label={text.contest}>{COMMAND}</Snippet>
      <label>
        {text.codes}
        <textarea
          className="field"
          rows={3}
          spellCheck={false}
          value={codes}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <p className="hint">
        {settings.rules.timeLimit && text.seconds(settings.rules.timeLimit)} {!settings.prize && text.noCodes}
      </p>
      <div className="row">
        <Download values={values} label={PAGE_FILE} make={() => pageFile(props, PAGE_FILE, contestGame)} />
        <Download values={values} label={SETTINGS_FILE} make={json} />
      </div>
    </div>
  );
}

/** The ways to get the game in front of players that need no code. */
export function Publish(props: PublishProps): ReactNode {
  const text = useBuildText().publish;
  const { values } = props;
  return (
    <section className="card drawers publish" aria-label={text.label}>
      <div className="publish-part">
        <Download
          values={values}
          label={text.download}
          className="button primary"
          make={() => pageFile(props, GAME_FILE)}
        />
        <p className="hint">{text.about}</p>
      </div>
      <Drawer label={text.frame}>
        <Frame values={values} />
      </Drawer>
      <Drawer label={text.contest}>
        <Contest {...props} />
      </Drawer>
      <Drawer label={text.scripts}>
        <div className="publish-part">
          <p className="hint">{text.scriptsHow}</p>
          <div className="row">
            {SCRIPTS.map((file) => (
              <a key={file} className="button" href={file} download>
                <Icon path={DOWNLOAD} />
                {file}
              </a>
            ))}
          </div>
        </div>
      </Drawer>
    </section>
  );
}
