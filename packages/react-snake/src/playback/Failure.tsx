import { type ReactNode, useEffect, useRef } from 'react';
import { useIsLive } from '../hooks/useBrowser';
import { Bar } from '../parts/Hud';
import { BoardArea } from '../parts/BoardArea';
import { Frame } from './Frame';
import type { ViewProps } from './props';

const ERROR_BOX = { width: 18, height: 16 };

/** Says why there is nothing to watch, in a box the size of a default game's. */
export function Failure({ error, ...view }: ViewProps & { error: Error }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const reported = useRef<string>(undefined);
  const { onError, replay } = view.props;
  // An error about a prop is a new object on every render.
  const failure = error.message + (typeof replay === 'string' ? replay : '');
  useEffect(() => {
    if (reported.current === failure) return;
    reported.current = failure;
    onError?.(error);
  }, [error, failure, onError]);
  return (
    <Frame {...view} root={root} size={ERROR_BOX} status="error">
      <Bar>{null}</Bar>
      <BoardArea {...ERROR_BOX}>
        <div className="sk-board" />
        {useIsLive() && (
          <div className="sk-overlay">
            <div className="sk-card">
              <div className="sk-error" role="alert" tabIndex={0}>
                <div className="sk-value">{view.text.badReplay}</div>
                <div className="sk-reason" lang="en">
                  {error.message}
                </div>
              </div>
            </div>
          </div>
        )}
      </BoardArea>
      <Bar>{null}</Bar>
    </Frame>
  );
}
