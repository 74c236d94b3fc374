import { parseLevel } from '@snakekit/react-snake/levels';
import { type ReactNode, useState } from 'react';
import { attempt } from '../model/attempt';
import { boardOf, type Level, newLevel } from '../model/level/level';
import { isRows, MAX_SIDE, rowsOf } from '../model/level/rows';
import { createStore, useStored } from '../model/store';
import { Copy } from '../ui/Copy';
import { download } from '../ui/download';
import { Drawer } from '../ui/Drawer';
import { DOWNLOAD, Icon } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import { useEditText } from './text';

const UPLOAD = 'M12 15V4M8 8l4-4 4 4M5 19h14';
/** In characters or bytes. It is far more than the largest level that the editor holds. */
const MAX_TEXT = 100_000;

/** What is typed in the box is work too: it stays until it is imported or discarded. */
const savedText = createStore<string | null>(
  'level-text',
  null,
  (data) => data === null || typeof data === 'string',
);

/** A file saved as "Unicode" on Windows is UTF-16, which `File.text` would garble. */
const readFile = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** The first line that the parser left out above a board of this height. */
function titleOf(source: string, height: number): string | undefined {
  const lines = source.split(/[\r\n]+/).filter((line) => line.trim() && !/^\s*(```|~~~)/.test(line));
  return lines.length > height ? lines[0]!.trim() : undefined;
}

/** The level as text, to take away. Text that comes in becomes a new level. */
export function Transfer({ level, onImport }: { level: Level; onImport: (level: Level) => void }): ReactNode {
  const text = useEditText();
  const exported = `${boardOf(level).join('\n')}\n`;
  const typed = useStored(savedText).data;
  const value = typed ?? exported;
  /** With no error, the level was too big. */
  const [failure, setFailure] = useState<{ error?: unknown }>();

  function type(next: string): void {
    if (next.length > MAX_TEXT) return setFailure({});
    savedText.update(() => (next === exported ? null : next));
    setFailure(undefined);
  }

  function load(source: string, name: string): boolean {
    const [rows, error] = attempt(() => rowsOf(parseLevel(source)));
    const fits = isRows(rows);
    setFailure(fits ? undefined : { error });
    if (fits) onImport(newLevel(titleOf(source, rows.length) ?? name, rows));
    return fits;
  }

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    if (file.size > MAX_TEXT) return setFailure({});
    readFile(file).then(
      (source) => load(source, file.name.replace(/\.txt$/i, '')),
      (error) => setFailure({ error }),
    );
  }

  return (
    <Drawer label={text.transfer} value={typed ? text.notImported : ''} name="editor">
      <div className="stack">
        <textarea
          className="field level-text"
          aria-label={text.asText}
          rows={Math.min(level.height + 1, 20)}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          value={value}
          onChange={({ target }) => type(target.value)}
        />
        <p className="hint">{text.legend}</p>
        {failure && (
          <Notice error={failure.error}>{failure.error ? text.badImport : text.tooBig(MAX_SIDE)}</Notice>
        )}
        <div className="row">
          <button className="button primary" onClick={() => load(value, text.imported) && type(exported)}>
            {text.import}
          </button>
          {typed !== null && (
            <button className="button" onClick={() => (!typed || confirm(text.askDiscard)) && type(exported)}>
              {text.discard}
            </button>
          )}
          <Copy value={value} label={text.copyText} />
          <label className="button">
            <Icon path={UPLOAD} />
            {text.openFile}
            <input type="file" accept=".txt,text/plain" onChange={({ target }) => open(target)} />
          </label>
          <button
            className="button"
            onClick={() =>
              download(new File([value], `${level.name.trim() || 'level'}.txt`, { type: 'text/plain' }))
            }
          >
            <Icon path={DOWNLOAD} />
            {text.download}
          </button>
        </div>
      </div>
    </Drawer>
  );
}
