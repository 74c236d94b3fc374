import { forwardRef, type ReactNode } from 'react';
import type { SnakeActions } from './runtime/interface';
import { SnakeBoard } from './parts/Board';
import { SnakeDPad } from './parts/DPad';
import { SnakeHud } from './parts/Hud';
import { SnakeOverlay } from './parts/Overlay';
import { SnakeRoot, type SnakeRootProps } from './parts/Root';

export interface SnakeGameProps extends SnakeRootProps {
  /**
   * When the on-screen D-pad shows.
   * @default 'touch'
   */
  dpad?: 'touch' | 'always' | 'never';
  /** Goes below the buttons of the start, pause and result screens. It can use the game's hooks. */
  children?: ReactNode;
}

/** A complete game of Snake. It needs no props, no CSS import and no provider. */
export const SnakeGame = /* @__PURE__ */ forwardRef<SnakeActions, SnakeGameProps>(function SnakeGame(
  { dpad, children, ...options },
  ref,
) {
  return (
    <SnakeRoot {...options} ref={ref}>
      <SnakeHud />
      <SnakeBoard>
        <SnakeOverlay>{children}</SnakeOverlay>
      </SnakeBoard>
      <SnakeDPad show={dpad} />
    </SnakeRoot>
  );
});
