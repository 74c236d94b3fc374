import type { ReactNode } from 'react';
import { Copy } from '../ui/Copy';
import { useBuildText } from './text';

const TOKEN = /('(?:\\.|[^'\\\n])*'|"[^"\n]*"|\b(?:import|from|export|const)\b|<\/?\w+|\/>|\b\d[\d.]*\b)/;

const kindOf = (token: string): string =>
  /^['"]/.test(token) ? 'string' : /^\d/.test(token) ? 'number' : /^[</]/.test(token) ? 'tag' : 'keyword';

export function CodeView({ code, children }: { code: string; children: ReactNode }): ReactNode {
  const text = useBuildText();
  return (
    <div className="code">
      <div className="code-bar">
        <code>Game.tsx</code>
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
