import { SnakeGame } from '@snakekit/react-snake';
import { createGame } from '@snakekit/react-snake/core';
import { levels, parseLevel } from '@snakekit/react-snake/levels';
import { type ReactNode, useMemo, useState } from 'react';
import { LevelPicture } from '../pictures/levels';
import { keysOf } from '../play/setup';
import { linkTo, type Params } from '../shell/route';
import { useText, useTranslation } from '../text/useText';
import { attempt } from '../ui/attempt';
import { CopyLink } from '../ui/Copy';
import { Drawer } from '../ui/Drawer';
import { Icon, PLAY, UNDO } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import { Notice } from '../ui/Notice';
import { Tiles } from '../ui/Tiles';
import { lonePortal, resize, rowsOf, type Tool, TOOLS } from './draw';
import { Drawing } from './Drawing';
import './edit.css';
import { Grid } from './Grid';
import { packLevel } from './pack';
import { Side } from './Side';
import { TEXTS } from './text';
import { Transfer } from './Transfer';
import { BLANK, useLevel } from './useLevel';

const REDO = 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h2';
const PENCIL = 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3';
const SAMPLES = { wall: ['##', '#.'], floor: ['..', '..'], snake: ['>'], food: ['*'], portal: ['1.', '.1'] };
const TEMPLATES = { open: { width: 18, height: 16 }, ...levels };

export default function Edit({ params }: { params: Params }): ReactNode {
  const site = useText();
  const text = useTranslation(TEXTS);
  const level = useLevel(params.level);
  const { rows, change } = level;
  const [tool, setTool] = useState<Tool>('wall');
  /** Any change to the level ends the trial. */
  const [tried, setTried] = useState<typeof rows>();
  if (tried && tried !== rows) setTried(undefined);
  const [rules, problem] = useMemo(
    () =>
      attempt(() => {
        const parsed = parseLevel(rows.join('\n'));
        createGame(parsed);
        return parsed;
      }),
    [rows],
  );
  const playing = tried === rows && !!rules;
  const [width, height] = [rows[0]!.length, rows.length];
  const lone = lonePortal(rows);
  const packed = packLevel(rows);

  return (
    <>
      {level.error && <Notice error={level.error}>{site.damagedLink}</Notice>}
      {level.unsaved && <Notice>{site.unsaved}</Notice>}
      {level.isShared && (
        <div className="card row shared">
          <p>{text.shared}</p>
          <button className="button" onClick={level.keep}>
            {text.keep}
          </button>
          <a className="button" href={linkTo('edit')}>
            {text.toDraft}
          </a>
        </div>
      )}
      <div className="split">
        <div className="workbench">
          <div className="toolbar">
            <Tiles
              label={text.tool}
              options={TOOLS}
              chosen={tool}
              name={(name) => text.tools[name]}
              picture={(name) => <Drawing rows={SAMPLES[name]} />}
              onPick={(name) => {
                setTool(name);
                setTried(undefined);
              }}
            />
            <div className="row">
              <IconButton label={text.undo} aria-disabled={!level.canUndo} onClick={level.undo} path={UNDO} />
              <IconButton label={text.redo} aria-disabled={!level.canRedo} onClick={level.redo} path={REDO} />
              <button
                className="button primary"
                aria-disabled={!rules}
                onClick={() => setTried(playing ? undefined : rows)}
              >
                <Icon path={playing ? PENCIL : PLAY} />
                {playing ? text.stop : text.try}
              </button>
            </div>
          </div>
          {playing ? (
            <SnakeGame
              rules={rules}
              locale={site.locale}
              autoStart
              autoFocus
              onQuit={() => setTried(undefined)}
            />
          ) : (
            <Grid rows={rows} tool={tool} onChange={change} />
          )}
          {problem && (
            <Notice error={lone ? undefined : problem}>
              {lone ? text.lonePortal(lone) : text.unplayable}
            </Notice>
          )}
        </div>
        <div className="stack">
          <div className="intro">
            <h1>{text.headline}</h1>
            <p>{text.pitch}</p>
          </div>
          <div className="row">
            <Side
              label={text.width}
              cells={width}
              onChange={(cells) => change(resize(rows, cells, height))}
            />
            <Side
              label={text.height}
              cells={height}
              onChange={(cells) => change(resize(rows, width, cells))}
            />
          </div>
          <div className="card drawers">
            <Drawer label={text.templates} name="editor" open>
              <div className="tiles">
                {keysOf(TEMPLATES).map((name) => (
                  <button
                    key={name}
                    className="tile"
                    onClick={() => change(name === 'open' ? BLANK : rowsOf(levels[name]))}
                  >
                    <LevelPicture level={TEMPLATES[name]} />
                    {site.names.level[name]}
                  </button>
                ))}
              </div>
            </Drawer>
            <Drawer label={text.transfer} name="editor">
              <Transfer rows={rows} onImport={change} />
            </Drawer>
          </div>
          <div className="row">
            <CopyLink link={linkTo('edit', { level: packed })} />
            {rules && (
              <a className="button" href={linkTo('play', { custom: packed })}>
                <Icon path={PLAY} />
                {text.toPlay}
              </a>
            )}
          </div>
        </div>
      </div>
    </>
  );
}
