import { forwardRef, type ReactNode } from 'react';
import type { SnakeActions } from './runtime/interface';
import { useView } from './hooks/context';
import { SnakeBoard } from './parts/Board';
import { SnakeDPad } from './parts/DPad';
import { type Screens, SnakeOverlay } from './parts/Overlay';
import { SnakeRoot, type SnakeRootProps } from './parts/Root';
import { UnderHud } from './parts/UnderHud';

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
    return (
      <SnakeRoot {...props} ref={ref}>
        <UnderHud>
          <SnakeBoard>
            <CheckedOverlay>{children}</CheckedOverlay>
          </SnakeBoard>
          <SnakeDPad show={dpad} />
        </UnderHud>
      </SnakeRoot>
    );
  },
);
