import { createGame } from '@snakekit/react-snake/core';
import { parseLevel } from '@snakekit/react-snake/levels';
import { type ReactNode, useMemo } from 'react';
import { keysOf } from '../play/setup';
import { linkTo, type Params } from '../shell/route';
import { useText, useTranslation } from '../text/useText';
import { attempt } from '../ui/attempt';
import { CopyLink } from '../ui/Copy';
import { Drawer } from '../ui/Drawer';
import { Icon, PLAY } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import { useWindowEvent } from '../ui/useWindowEvent';
import { Drawing } from './Drawing';
import './edit.css';
import { boardOf, hasHiddenCells, MAX_NAME_LENGTH, newLevel } from './level';
import { MyLevels } from './MyLevels';
import { packLevel } from './pack';
import { headsOf, lonePortal, portalDigitsOf, portalLetter, type Rows } from './rows';
import { Side } from './Side';
import { TEMPLATES } from './templates';
import { TEXTS } from './text';
import { Transfer } from './Transfer';
import { useEditor } from './useEditor';
import { Workbench } from './Workbench';

/** The board keeps its identity for as long as its text stays the same. */
function useBoard(text: string) {
  return useMemo(() => {
    const [rules, problem] = attempt(() => {
      const parsed = parseLevel(text);
      createGame(parsed);
      return parsed;
    });
    return { board: text.split('\n'), rules, problem };
  }, [text]);
}

function Problem({ board, error }: { board: Rows; error: Error }): ReactNode {
  const text = useTranslation(TEXTS);
  const lone = lonePortal(board);
  if (lone) return <Notice>{text.lonePortal(portalLetter(portalDigitsOf(board), lone))}</Notice>;
  return <Notice error={error}>{text.unplayable}</Notice>;
}

export default function Edit({ params }: { params: Params }): ReactNode {
  const site = useText();
  const text = useTranslation(TEXTS);
  const editor = useEditor(params.level);
  const { level, levels } = editor;
  const { board, rules, problem } = useBoard(boardOf(level).join('\n'));
  const packed = packLevel(board);

  useWindowEvent('beforeunload', (event) => {
    if (editor.unsaved && editor.canUndo) event.preventDefault();
  });

  return (
    <>
      {editor.error && <Notice error={editor.error}>{site.damagedLink}</Notice>}
      {editor.unsaved && <Notice>{site.unsaved}</Notice>}
      <div className="split">
        <div className="workbench">
          <Workbench editor={editor} board={board} rules={rules} />
          {problem && <Problem board={board} error={problem} />}
        </div>
        <div className="stack">
          <div className="intro">
            <h1>{text.headline}</h1>
            <p>{text.pitch}</p>
          </div>
          {editor.isGuest && (
            <div className="card row shared">
              <p>{text.shared}</p>
              <button className="button primary" onClick={editor.keep}>
                {text.keep}
              </button>
            </div>
          )}
          <div className="level-fields">
            <label>
              {text.name}
              <input
                className="field"
                type="text"
                value={level.name}
                placeholder={text.unnamed}
                maxLength={MAX_NAME_LENGTH}
                autoComplete="off"
                onChange={({ target }) => editor.rename(target.value)}
              />
            </label>
            <Side label={text.width} cells={level.width} onChange={(width) => editor.resize({ width })} />
            <Side label={text.height} cells={level.height} onChange={(height) => editor.resize({ height })} />
          </div>
          {hasHiddenCells(level) && <p className="hint">{text.hidden}</p>}
          <div className="row">
            <CopyLink link={linkTo('edit', { level: packed })} />
            {rules && (
              <a
                className="button"
                href={linkTo('play', {
                  custom: packed,
                  ...(headsOf(board).length > 1 && { players: 'medium' }),
                })}
              >
                <Icon path={PLAY} />
                {text.toPlay}
              </a>
            )}
          </div>
          <div className="card drawers">
            <Drawer label={text.myLevels} value={`${levels.length || ''}`} open>
              <MyLevels editor={editor} />
            </Drawer>
            <Drawer label={text.templates} name="editor" open>
              <div className="tiles">
                {keysOf(TEMPLATES).map((name) => (
                  <button
                    key={name}
                    className="tile"
                    onClick={() =>
                      editor.add({ ...newLevel(site.names.level[name], TEMPLATES[name]), untouched: true })
                    }
                  >
                    <Drawing rows={TEMPLATES[name]} />
                    {site.names.level[name]}
                  </button>
                ))}
              </div>
            </Drawer>
            <Transfer level={level} onImport={editor.add} />
          </div>
        </div>
      </div>
    </>
  );
}
