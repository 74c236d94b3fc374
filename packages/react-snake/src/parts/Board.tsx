import { type ReactNode, useRef } from 'react';
import { useView } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive } from '../hooks/useBrowser';
import { attachSwipe } from '../input/swipe';
import { keysHint } from '../speech/narration';
import { Canvas } from './Canvas';
import type { PartProps } from './partProps';
import { Stage } from './Stage';

export interface SnakeBoardProps extends PartProps {
  /** Takes the place of the canvas, for drawing the board yourself with `useSnakeSnapshot`. */
  drawing?: ReactNode;
  /** Goes on top of the board, as `<SnakeOverlay>` does. */
  children?: ReactNode;
}

/** The playing field. It takes the focus, the keys and swipes. */
export function SnakeBoard({ drawing, children, ...props }: SnakeBoardProps): ReactNode {
  const { runtime, state, options, look, text } = useView();
  const { status, hold, people, width, height } = state;
  const live = useIsLive();
  const board = useRef<HTMLDivElement>(null);
  useBeforePaint(() => attachSwipe(board.current!, runtime), [runtime]);
  const clickStarts = status === 'ready' ? options.autoStart || options.startOn === 'click' : hold === 'key';

  return (
    <Stage width={width} height={height} sized={!!(options as PartProps).style?.width} {...props}>
      <div
        ref={board}
        className="sk-board"
        data-part="board"
        data-steered={status === 'playing' && people ? '' : undefined}
        role="application"
        aria-label={text.board}
        aria-description={keysHint(text, people)}
        tabIndex={0}
        onClick={clickStarts ? runtime.actions.start : undefined}
      >
        {live && (drawing ?? <Canvas scene={runtime.scene} look={look} />)}
      </div>
      {children}
    </Stage>
  );
}
