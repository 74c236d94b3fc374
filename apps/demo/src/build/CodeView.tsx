import type { ReactNode } from 'react';
import { useTranslation } from '../text/useText';
import { Copy } from '../ui/Copy';
import { TEXTS } from './text';

const TOKEN =
  /('(?:\\.|[^'\\\n])*'|"[^"\n]*"|\b(?:import|from|export|const)\b|<\/?SnakeGame|\/>|\b\d[\d.]*\b)/;

const kindOf = (token: string): string =>
  /^['"]/.test(token) ? 'string' : /^\d/.test(token) ? 'number' : /^[</]/.test(token) ? 'tag' : 'keyword';

export function CodeView({ code }: { code: string }): ReactNode {
  const text = useTranslation(TEXTS);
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
    </div>
  );
}
