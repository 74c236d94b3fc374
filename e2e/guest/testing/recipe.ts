import { readFileSync } from 'node:fs';
import { examplesOf } from '../../../scripts/examples';
import { bundle } from '../../bundle';

/** A page's script that renders `element`, from the example of a guide that holds `mark`. */
export function recipe(guide: string, mark: string, element: string): Promise<string> {
  const file = `docs/guides/${guide}.md`;
  const { code } = examplesOf(file, readFileSync(file, 'utf8')).find((each) => each.code.includes(mark))!;
  const contents = `${code}
    import { createRoot } from 'react-dom/client';
    addEventListener('DOMContentLoaded', () => createRoot(document.querySelector('#slot')).render(${element}));`;
  return bundle('development', { stdin: { contents, loader: 'tsx', resolveDir: import.meta.dirname } });
}
