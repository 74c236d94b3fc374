import { parseLevel } from '@snakekit/react-snake/levels';
import { type ReactNode, useState } from 'react';
import { useTranslation } from '../text/useText';
import { attempt } from '../ui/attempt';
import { Copy } from '../ui/Copy';
import { Icon } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import { rowsOf } from './draw';
import { isRows, MAX_SIDE, type Rows } from './pack';
import { TEXTS } from './text';

const DOWNLOAD = 'M12 4v11m-4-4l4 4 4-4M5 19h14';
const UPLOAD = 'M12 15V4M8 8l4-4 4 4M5 19h14';
/** Far more than the largest level that the editor holds. */
const MAX_FILE_BYTES = 1e6;

/** A file saved as "Unicode" on Windows is UTF-16, which `File.text` would garble. */
const readFile = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** The level as text, to take away or to replace. */
export function Transfer({ rows, onImport }: { rows: Rows; onImport: (rows: Rows) => void }): ReactNode {
  const text = useTranslation(TEXTS);
  const exported = `${rows.join('\n')}\n`;
  /** What was typed stays until it is imported or the level changes. */
  const [typed, setTyped] = useState<{ value: string; over: Rows }>();
  const [failure, setFailure] = useState<{ error?: unknown; over: Rows }>();
  const value = typed?.over === rows ? typed.value : exported;

  function load(source: string): void {
    const [next, error] = attempt(() => rowsOf(parseLevel(source)));
    if (!isRows(next)) return setFailure({ error, over: rows });
    onImport(next);
  }

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = '';
    if (file && file.size > MAX_FILE_BYTES) setFailure({ over: rows });
    else if (file) readFile(file).then(load, (error) => setFailure({ error, over: rows }));
  }

  return (
    <div className="stack">
      <textarea
        className="field level-text"
        aria-label={text.asText}
        rows={Math.min(rows.length + 1, 20)}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        value={value}
        onChange={({ target }) => setTyped({ value: target.value, over: rows })}
      />
      <p className="hint">{text.legend}</p>
      {failure?.over === rows && (
        <Notice error={failure.error}>{failure.error ? text.badImport : text.tooBig(MAX_SIDE)}</Notice>
      )}
      <div className="row">
        <button className="button primary" onClick={() => load(value)}>
          {text.import}
        </button>
        <Copy value={exported} label={text.copyText} />
        <label className="button">
          <Icon path={UPLOAD} />
          {text.openFile}
          <input type="file" accept=".txt,text/plain" onChange={({ target }) => open(target)} />
        </label>
        <a className="button" download="level.txt" href={`data:text/plain,${encodeURIComponent(exported)}`}>
          <Icon path={DOWNLOAD} />
          {text.download}
        </a>
      </div>
    </div>
  );
}
