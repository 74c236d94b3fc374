import type { ReactNode } from 'react';
import type { Params } from '../../model/route';
import { publicName } from '../game';
import { useBuildText } from '../text';
import { filesIn } from './fields';
import type { Shelf } from './shelf';

/** The files that the code refers to. Each can be saved under the name that it has there. */
export function FileList({ values, shelf }: { values: Params; shelf: Shelf }): ReactNode {
  const text = useBuildText().studio;
  const files = filesIn(values);
  if (!files.length) return;
  return (
    <p className="code-files">
      {text.files}
      {files.map((file) => (
        <a key={file} href={shelf.get(file)?.url} download={publicName(file)}>
          {publicName(file)}
        </a>
      ))}
    </p>
  );
}
