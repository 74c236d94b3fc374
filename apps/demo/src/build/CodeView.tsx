import { type ReactNode, useId, useState } from 'react';
import type { Tag } from '../code/expression';
import { htmlOf } from '../code/html';
import { jsxOf } from '../code/jsx';
import { Copy } from '../ui/Copy';
import { useBuildText } from './text';

const PRINTERS = { JSX: jsxOf, HTML: htmlOf };

const TOKEN = /('(?:\\.|[^'\\\n])*'|"[^"\n]*"|\b(?:import|from|export|const)\b|<\/?[\w-]+|\/>|\b\d[\d.]*\b)/;

const kindOf = (token: string): string =>
  /^['"]/.test(token) ? 'string' : /^\d/.test(token) ? 'number' : /^[</]/.test(token) ? 'tag' : 'keyword';

export function CodeView({ game, children }: { game: Tag; children: ReactNode }): ReactNode {
  const text = useBuildText();
  const group = useId();
  const [syntax, setSyntax] = useState<keyof typeof PRINTERS>('JSX');
  const code = PRINTERS[syntax](game);
  return (
    <div className="code">
      <div className="code-bar">
        <div className="row" role="radiogroup" aria-label={text.syntax}>
          {(['JSX', 'HTML'] as const).map((name) => (
            <label key={name} className="chip">
              <input type="radio" name={group} checked={name === syntax} onChange={() => setSyntax(name)} />
              {name}
            </label>
          ))}
        </div>
        <Copy value={code} label={text.copyCode} />
      </div>
      <pre role="region" aria-label={text.code} tabIndex={0}>
        {code.split(TOKEN).map((token, index) =>
          index % 2 ? (
            <span key={index} data-token={kindOf(token)}>
              {token}
            </span>
          ) : (
            token
          ),
        )}
      </pre>
      {children}
    </div>
  );
}
