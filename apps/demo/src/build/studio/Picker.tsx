// A tile shows a picture of the game, and opens the picker that changes it.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Icon } from '../../ui/Icon';
import type { Problems } from '../problem';
import { ProblemNote } from '../ProblemNote';
import { useBuildText } from '../text';
import type { Settings } from '../useSettings';
import { isFile } from './fields';
import { FileButton } from './FileButton';
import { showingOff } from './samples';
import type { Shelf } from './shelf';
import type { StudioState } from './useStudio';

export const PLUS = 'M12 5v14M5 12h14';

/** What the parts of the studio share. */
export interface Desk {
  settings: Settings;
  studio: StudioState;
  problems: Problems;
  /** The path of the picture whose picker is open. */
  picking: string | undefined;
  pick: (path?: string) => void;
}

function Thumbnail({ picture, shelf }: { picture: string | undefined; shelf: Shelf }): ReactNode {
  if (!picture) return <Icon path={PLUS} />;
  const url = shelf.get(picture)?.url;
  return url ? <img src={url} alt="" draggable={false} /> : <span>{isFile(picture) ? '?' : picture}</span>;
}

interface PictureProps {
  desk: Desk;
  path: string;
  label: string;
}

export function Tile({ desk, path, label, children }: PictureProps & { children?: ReactNode }): ReactNode {
  const text = useBuildText().studio;
  const picture = desk.settings.values[path];
  const open = desk.picking === path;
  return (
    <button
      className="slot"
      data-picture={path}
      data-set={!!picture}
      aria-label={`${label}: ${picture ?? text.none}`}
      aria-expanded={open}
      onClick={() => desk.pick(open ? undefined : path)}
    >
      <span className="thumbnail">
        <Thumbnail picture={picture} shelf={desk.studio.shelf} />
      </span>
      {children}
    </button>
  );
}

interface PickerProps extends PictureProps {
  /** With none, the picture must be a file. */
  emoji?: readonly string[];
  removable?: boolean;
}

function Choices({ desk, path, label, emoji, removable }: PickerProps): ReactNode {
  const text = useBuildText().studio;
  const { settings, studio } = desk;
  const [typed, setTyped] = useState('');
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current!.querySelector('input')!.focus(), []);

  const choose = (picture: string): void =>
    settings.change((values) => showingOff(values, { ...values, [path]: picture }));

  function close(): void {
    document.querySelector<HTMLElement>(`button[data-picture='${path}']`)?.focus();
    desk.pick();
  }

  return (
    <div
      className="picker"
      role="group"
      aria-label={label}
      data-picture={path}
      ref={panel}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <div className="row">
        <FileButton label={text.chooseFile} onFiles={(files) => studio.add(files, path)} />
        {emoji && (
          <input
            className="field"
            aria-label={text.ownEmoji}
            placeholder={text.ownEmoji}
            value={typed}
            onChange={({ target: { value } }) => {
              setTyped(value);
              if (value) choose(value);
            }}
          />
        )}
      </div>
      <div className="choices">
        {[...studio.shelf.keys(), ...(emoji ?? [])].map((picture) => (
          <button
            key={picture}
            className="thumbnail"
            aria-label={picture}
            title={picture}
            aria-pressed={picture === settings.values[path]}
            onClick={() => choose(picture)}
          >
            <Thumbnail picture={picture} shelf={studio.shelf} />
          </button>
        ))}
      </div>
      <div className="row">
        <button className="button" onClick={close}>
          {text.done}
        </button>
        {removable && settings.values[path] && (
          <button
            className="button"
            onClick={() => {
              settings.set(path, '');
              close();
            }}
          >
            {text.remove}
          </button>
        )}
      </div>
    </div>
  );
}

/** The picker while it is open, and at any time what is wrong with its picture. */
export function Picker(props: PickerProps): ReactNode {
  const { desk, path } = props;
  const { outcome } = desk.studio;
  const problems = [desk.problems[path], ...(outcome?.target === path ? outcome.problems : [])];
  return (
    <>
      {desk.picking === path && <Choices {...props} />}
      {problems.map((problem, index) => (
        <ProblemNote key={index} problem={problem} />
      ))}
    </>
  );
}
