import { SnakeError } from '@snakekit/core';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useView } from '../hooks/context';
import { useIsLive } from '../hooks/useBrowser';
import { hides, isDecoration } from '../runtime/options';
import { modeLines, raceTermsOf, sentences, termsOf } from '../speech/briefing';
import { fact, keysHint } from '../speech/narration';
import { BoardArea } from './BoardArea';
import { Canvas } from './Canvas';
import type { PartProps } from './partProps';
import { SeatLabels } from './SeatLabels';
import { useBoardPress } from './useBoardPress';

export interface SnakeBoardProps extends PartProps {
  /** Takes the place of the canvas, for drawing the board yourself with `useSnakeSnapshot`. */
  drawing?: ReactNode;
  /** Goes on top of the board, as `<SnakeOverlay>` does. */
  children?: ReactNode;
}

/** The playing field. It takes the focus, and with it the keys. */
export function SnakeBoard({ drawing, children, ...props }: SnakeBoardProps): ReactNode {
  const { runtime, state, options, look, text, root } = useView();
  const { people, width, height } = state;
  const live = useIsLive();
  const board = useRef<HTMLDivElement>(null);
  const descriptionId = useId();
  const press = useBoardPress();
  const hasScreens = !hides(options, 'screens');
  const control = {
    role: 'application',
    'aria-label': text.board,
    'aria-describedby': live ? descriptionId : undefined,
    tabIndex: 0,
  };

  useEffect(() => {
    // The styles and the keys reach only what is inside the root's element.
    const isOutside = root.current && board.current && !root.current.contains(board.current);
    if (isOutside) runtime.fail(new SnakeError('Put <SnakeRoot> inside the portal, around its parts'));
  }, [runtime, root]);

  return (
    <BoardArea
      width={width}
      height={height}
      sized={!!(options as PartProps).style?.width}
      snug={!hasScreens || !children}
      frameless={hides(options, 'frame')}
      {...props}
    >
      <div
        ref={board}
        className="sk-board"
        data-part="board"
        {...(isDecoration(options, state) ? { 'aria-hidden': true } : control)}
        {...press}
      >
        {live && (drawing ?? <Canvas scene={runtime.scene} look={look} />)}
        {hasScreens && state.introducing && <SeatLabels />}
      </div>
      {live && (
        <span className="sk-description" id={descriptionId} hidden>
          {sentences(
            keysHint(text, people),
            termsOf(text, runtime.game),
            raceTermsOf(text, state),
            ...modeLines(text, runtime.game).map(({ title, line }) => fact(text, title, line)),
          )}
        </span>
      )}
      {children}
    </BoardArea>
  );
}
