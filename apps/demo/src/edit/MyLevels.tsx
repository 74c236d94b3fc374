import type { ReactNode } from 'react';
import { boardOf, type Level, newId } from '../model/level/level';
import { Icon, SHEETS, UNDO } from '../ui/Icon';
import { Tiles } from '../ui/Tiles';
import { Drawing } from './Drawing';
import { findLevel } from './shelf';
import { useEditText } from './text';
import type { Editor } from './useEditor';

const BIN = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';

export function MyLevels({ editor }: { editor: Editor }): ReactNode {
  const text = useEditText();
  const { levels, level, deleted } = editor;
  const nameOf = ({ name }: Level): string => name.trim() || text.unnamed;
  const isKept = levels.includes(level);
  const shown = levels.length ? levels : [level];
  return (
    <div className="stack my-levels">
      <Tiles
        label={text.myLevels}
        options={shown.map(({ id }) => id)}
        chosen={level.id}
        name={(id) => nameOf(findLevel(shown, id)!)}
        picture={(id) => <Drawing rows={boardOf(findLevel(shown, id)!)} />}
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
        {deleted && (
          <>
            <p>{text.deleted(nameOf(deleted))}</p>
            <button className="button primary" onClick={editor.undo}>
              <Icon path={UNDO} />
              {text.restore}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
