import { SnakeError } from '@snakekit/core';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useView } from '../hooks/context';
import { useIsLive } from '../hooks/useBrowser';
import { keysHint } from '../speech/narration';
import { BoardArea } from './BoardArea';
import { Canvas } from './Canvas';
import type { PartProps } from './partProps';
import { SeatLabels } from './SeatLabels';

export interface SnakeBoardProps extends PartProps {
  /** Takes the place of the canvas, for drawing the board yourself with `useSnakeSnapshot`. */
  drawing?: ReactNode;
  /** Goes on top of the board, as `<SnakeOverlay>` does. */
  children?: ReactNode;
}

/** The playing field. It takes the focus, and with it the keys. */
export function SnakeBoard({ drawing, children, ...props }: SnakeBoardProps): ReactNode {
  const { runtime, state, options, look, text, root } = useView();
  const { status, hold, people, width, height } = state;
  const live = useIsLive();
  const board = useRef<HTMLDivElement>(null);
  const descriptionId = useId();
  const clickStarts = status === 'ready' ? options.autoStart || options.startOn === 'click' : hold === 'key';

  useEffect(() => {
    // The styles and the keys reach only what is inside the root's element.
    const isOutside = root.current && board.current && !root.current.contains(board.current);
    if (isOutside) runtime.fail(new SnakeError('Put <SnakeRoot> inside the portal, around its parts'));
  }, [runtime, root]);

  return (
    <BoardArea width={width} height={height} sized={!!(options as PartProps).style?.width} {...props}>
      <div
        ref={board}
        className="sk-board"
        data-part="board"
        role="application"
        aria-label={text.board}
        aria-describedby={live ? descriptionId : undefined}
        tabIndex={0}
        // Not before the finger lifts, or the D-pad would push the board about under it.
        onPointerUp={({ pointerType }) => pointerType === 'touch' && runtime.noteTouch()}
        onClick={clickStarts ? runtime.actions.start : undefined}
      >
        {live && (drawing ?? <Canvas scene={runtime.scene} look={look} />)}
        {state.introducing && <SeatLabels />}
      </div>
      {live && (
        <span className="sk-description" id={descriptionId} hidden>
          {keysHint(text, people)}
        </span>
      )}
      {children}
    </BoardArea>
  );
}
