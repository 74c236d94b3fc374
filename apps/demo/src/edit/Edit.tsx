import { createGame } from '@snakekit/react-snake/core';
import { parseLevel } from '@snakekit/react-snake/levels';
import { type ReactNode, useMemo } from 'react';
import { attempt } from '../model/attempt';
import { boardOf, hasHiddenCells, type Level, MAX_NAME_LENGTH, newLevel } from '../model/level/level';
import {
  headsOf,
  lonePortal,
  MAX_SIDE,
  MIN_SIDE,
  portalDigitsOf,
  portalLetter,
  type Rows,
} from '../model/level/rows';
import { linkTo, type Params } from '../model/route';
import { DEFAULT_SETUP, keysOf, needsRival, writeSetup } from '../model/setup';
import { checkDesign, codeOf, type Design } from '../model/stage/design';
import { writeDesign } from '../model/stage/link';
import { storageTrouble } from '../model/store';
import { useText } from '../text/useText';
import { Copy, CopyLink } from '../ui/Copy';
import { DamagedLink } from '../ui/DamagedLink';
import { Drawer } from '../ui/Drawer';
import { Icon, PLAY } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import { useWindowEvent } from '../ui/useWindowEvent';
import { Drawing } from './Drawing';
import './edit.css';
import { GoalCheck } from './GoalCheck';
import { MyLevels } from './MyLevels';
import { NumberField } from './NumberField';
import { TEMPLATES } from './templates';
import { TermsFields } from './TermsFields';
import { useEditText } from './text';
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

const designOf = ({ name, modes, speed, goal }: Level, board: Rows): Design => ({
  name: name.trim(),
  board,
  modes,
  speed,
  goal,
});

function Problem({ board, error }: { board: Rows; error: Error }): ReactNode {
  const text = useEditText();
  const lone = lonePortal(board);
  if (lone) return <Notice>{text.lonePortal(portalLetter(portalDigitsOf(board), lone))}</Notice>;
  return <Notice error={error}>{text.unplayable}</Notice>;
}

export default function Edit({ params }: { params: Params }): ReactNode {
  const site = useText();
  const text = useEditText();
  const editor = useEditor(params);
  const { level } = editor;
  const { board, rules, problem } = useBoard(boardOf(level).join('\n'));
  const design = designOf(level, board);
  const [, refusal] = attempt(() => rules && checkDesign(design));
  const isPlayable = !!rules && !refusal;
  const link = writeDesign(design);

  useWindowEvent('beforeunload', (event) => {
    if (storageTrouble() === 'unsaved') event.preventDefault();
  });

  return (
    <>
      {editor.error && <DamagedLink error={editor.error} />}
      <div className="split">
        <div className="workbench">
          <Workbench editor={editor} board={board} design={isPlayable ? design : undefined} />
          {(problem ?? refusal) && <Problem board={board} error={(problem ?? refusal)!} />}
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
            {(['width', 'height'] as const).map((side) => (
              <NumberField
                key={`${level.id} ${side}`}
                label={text[side]}
                value={level[side]}
                min={MIN_SIDE}
                max={MAX_SIDE}
                onChange={(cells, continues) => editor.set({ [side]: cells }, continues)}
              />
            ))}
          </div>
          {hasHiddenCells(level) && <p className="hint">{text.hidden}</p>}
          {isPlayable && level.goal && (
            <GoalCheck key={linkTo('edit', { ...link, name: '' })} design={design} />
          )}
          <div className="row">
            <CopyLink link={linkTo(level.goal && isPlayable ? 'journey' : 'edit', link)} />
            {isPlayable && (
              <Copy value={codeOf({ ...design, name: design.name || text.unnamed })} label={text.copyCode} />
            )}
            {rules && !level.goal && (
              <a
                className="button"
                href={linkTo('play', {
                  ...writeSetup({ ...DEFAULT_SETUP, modes: level.modes ?? [], speed: level.speed ?? 'auto' }),
                  custom: link.level!,
                  ...((headsOf(board).length > 1 || needsRival(level.modes)) && { players: 'medium' }),
                })}
              >
                <Icon path={PLAY} />
                {text.toPlay}
              </a>
            )}
          </div>
          <div className="card drawers">
            <TermsFields key={level.id} terms={level} onChange={editor.set} />
            <MyLevels editor={editor} />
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
