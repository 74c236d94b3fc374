import { isString } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { attempt } from '../model/attempt';
import type { Level } from '../model/level/level';
import { createSiteStore, useStored } from '../model/store';
import { Copy } from '../ui/Copy';
import { download } from '../ui/download';
import { Drawer } from '../ui/Drawer';
import { DOWNLOAD, Icon } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import { levelFile, levelText, MAX_TEXT, readLevelFile, tooBig } from './levelFile';
import { useEditText } from './text';

const UPLOAD = 'M12 15V4M8 8l4-4 4 4M5 19h14';

/** What is typed in the box is work too: it stays until it is imported or discarded. */
const savedText = createSiteStore<string | null>('level-text', {
  read(stored = null, noteDamage) {
    if (stored !== null && !isString(stored)) noteDamage();
    return isString(stored) ? stored : null;
  },
});

/** A file saved as "Unicode" on Windows is UTF-16, which `File.text` would garble. */
const readFile = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** The level as text, to take away. Text that comes in becomes a new level. */
export function Transfer({ level, onImport }: { level: Level; onImport: (level: Level) => void }): ReactNode {
  const text = useEditText();
  const exported = levelText(level);
  const typed = useStored(savedText);
  const value = typed ?? exported;
  const [failure, setFailure] = useState<Error>();

  function type(next: string): void {
    if (next.length > MAX_TEXT) return setFailure(tooBig());
    savedText.update(() => (next === exported ? null : next), 'typing');
    setFailure(undefined);
  }

  function load(source: string, unnamed: string): boolean {
    const [imported, error] = attempt(() => readLevelFile(source, unnamed));
    setFailure(error);
    if (imported) onImport(imported);
    return !error;
  }

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    if (file.size > MAX_TEXT) return setFailure(tooBig());
    readFile(file).then((source) => load(source, file.name.replace(/\.txt$/i, '')), setFailure);
  }

  function save(): void {
    download(
      new File([levelFile(level)], `${level.name.trim() || text.unnamed}.txt`, { type: 'text/plain' }),
    );
  }

  return (
    <Drawer label={text.transfer} value={typed ? text.notImported : ''} name="editor">
      <div className="stack">
        <textarea
          className="field level-text"
          aria-label={text.asText}
          rows={Math.min(exported.split('\n').length, 20)}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          value={value}
          onChange={({ target }) => type(target.value)}
        />
        <p className="hint">{text.legend}</p>
        {failure && <Notice error={failure}>{text.badImport}</Notice>}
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
          <button className="button" onClick={save}>
            <Icon path={DOWNLOAD} />
            {text.download}
          </button>
        </div>
      </div>
    </Drawer>
  );
}
