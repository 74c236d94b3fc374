import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { boardOf, type Level, newId } from '../model/level/level';
import { Drawer } from '../ui/Drawer';
import { Icon, SHEETS, UNDO } from '../ui/Icon';
import { Tiles } from '../ui/Tiles';
import { Drawing } from './Drawing';
import { findLevel } from './shelf';
import { DELETED_KEPT } from './step';
import { useEditText } from './text';
import type { Editor } from './useEditor';

const BIN = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';

/** A held Enter would press a button again and again. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/** The drawers of the visitor's levels, and of those that they have deleted. */
export function MyLevels({ editor }: { editor: Editor }): ReactNode {
  const text = useEditText();
  const { levels, listed, level, deleted, justDeleted } = editor;
  const list = useRef<HTMLDivElement>(null);
  const nameOf = ({ name }: Level): string => name.trim() || text.unnamed;
  const isKept = levels.includes(level);

  /** The button goes with the press, so the focus moves to the level that came back. */
  function bringBack(restore: () => void): void {
    flushSync(restore);
    list.current!.closest('details')!.open = true;
    list.current!.querySelector<HTMLElement>(':checked')!.focus();
  }

  return (
    <>
      <Drawer label={text.myLevels} value={`${levels.length || ''}`} open>
        <div ref={list} className="stack my-levels" onKeyDown={ignoreHeldEnter}>
          <Tiles
            label={text.myLevels}
            options={listed.map(({ id }) => id)}
            chosen={level.id}
            name={(id) => nameOf(findLevel(listed, id)!)}
            picture={(id) => <Drawing rows={boardOf(findLevel(listed, id)!)} />}
            onPick={editor.open}
          />
          <div className="row">
            <button
              className="button"
              onClick={() => editor.add({ ...level, id: newId(), name: nameOf(level), untouched: undefined })}
            >
              <Icon path={SHEETS} />
              {text.duplicate}
            </button>
            {/* The second click of a double one would delete the next level too. */}
            <button
              className="button"
              aria-disabled={!isKept}
              onClick={({ detail }) => isKept && detail < 2 && editor.remove()}
            >
              <Icon path={BIN} />
              {text.delete}
            </button>
          </div>
          <div className="row deleted" role="status">
            {justDeleted && (
              <>
                <p>{text.deleted(nameOf(justDeleted))}</p>
                <button className="button primary" onClick={() => bringBack(editor.undo)}>
                  <Icon path={UNDO} />
                  {text.restore}
                </button>
              </>
            )}
          </div>
        </div>
      </Drawer>
      {deleted.length > 0 && (
        <Drawer label={text.recentlyDeleted} value={deleted.length}>
          <div className="stack">
            <div className="tiles">
              {deleted.map((each) => (
                <button
                  key={each.id}
                  className="tile"
                  aria-label={text.restoreNamed(nameOf(each))}
                  onClick={({ detail }) => detail < 2 && bringBack(() => editor.add(each))}
                >
                  <Drawing rows={boardOf(each)} />
                  {nameOf(each)}
                </button>
              ))}
            </div>
            <p className="hint">{text.deletedHint(DELETED_KEPT)}</p>
          </div>
        </Drawer>
      )}
    </>
  );
}
