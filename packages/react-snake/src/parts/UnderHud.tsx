import type { ReactNode } from 'react';
import { useIsLive } from '../hooks/useBrowser';
import { SnakeHud } from './Hud';

/**
 * Shows the HUD above `children` but puts it after them in the markup, so that the first Tab lands on the board.
 * Server-rendered markup may have no style sheet for that, so there it comes first. `hud` replaces the caption.
 */
export function UnderHud({ hud, children }: { hud?: ReactNode; children: ReactNode }): ReactNode {
  const live = useIsLive();
  return (
    <>
      {!live && <SnakeHud />}
      {children}
      {live && <SnakeHud className="sk-above">{hud}</SnakeHud>}
    </>
  );
}
