import { forwardRef, type ReactNode } from 'react';
import type { SnakeActions } from './runtime/interface';
import { useView } from './hooks/context';
import { useIsLive } from './hooks/useBrowser';
import { SnakeBoard } from './parts/Board';
import { SnakeDPad } from './parts/DPad';
import { SnakeHud } from './parts/Hud';
import { type Screens, SnakeOverlay } from './parts/Overlay';
import { SnakeRoot, type SnakeRootProps } from './parts/Root';

export interface SnakeGameProps extends SnakeRootProps {
  /**
   * When the on-screen D-pad shows.
   * @default 'touch'
   */
  dpad?: 'touch' | 'always' | 'never' | undefined;
  /** Your own start, pause or result screen. */
  screens?: Screens | undefined;
  /** Goes below the buttons of the start, pause and result screens. It can use the game's hooks. */
  children?: ReactNode;
}

/** Takes `screens` from the root, which has checked them along with the other props. */
function CheckedOverlay({ children }: { children: ReactNode }): ReactNode {
  const { screens } = useView().options as SnakeGameProps;
  return <SnakeOverlay screens={screens}>{children}</SnakeOverlay>;
}

/** A complete game of Snake. It needs no props, no CSS import and no provider. */
export const SnakeGame = /* @__PURE__ */ forwardRef<SnakeActions, SnakeGameProps>(
  function SnakeGame(props, ref) {
    const { dpad, children } = props;
    // The HUD comes last, so that the first Tab lands on the board, once a style sheet can show it on top.
    const live = useIsLive();
    return (
      <SnakeRoot {...props} ref={ref}>
        {!live && <SnakeHud />}
        <SnakeBoard>
          <CheckedOverlay>{children}</CheckedOverlay>
        </SnakeBoard>
        <SnakeDPad show={dpad} />
        {live && <SnakeHud className="sk-above" />}
      </SnakeRoot>
    );
  },
);
