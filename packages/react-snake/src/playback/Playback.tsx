import { type ReactNode, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useIsLive, useReducedMotion } from '../hooks/useBrowser';
import { useSnakeLoop } from '../hooks/useSnakeLoop';
import { Canvas } from '../parts/Canvas';
import { BoardArea } from '../parts/BoardArea';
import { watchVisibility } from '../page/visibility';
import { Readout, type ReplayStatus, Transport } from './Controls';
import { endingOf } from './ending';
import { Frame } from './Frame';
import type { ViewProps } from './props';
import type { Viewer } from './viewer';

/** No display shows more. */
const MOST_MOVES_PER_SECOND = 2000;

/** Runs a viewer's clock while it is in view, and shows its board and controls. */
export function Playback({ viewer, ...view }: ViewProps & { viewer: Viewer }): ReactNode {
  const { props, look, text } = view;
  const { store, scene } = viewer;
  const { width, height } = scene.game;
  const root = useRef<HTMLDivElement>(null);
  const live = useIsLive();
  const still = useReducedMotion();
  const [visible, setVisible] = useState(false);
  const ticksPerSecond = useStore(store, ({ rate }) =>
    Math.min(scene.game.speed * rate, MOST_MOVES_PER_SECOND),
  );
  const status = useStore(store, ({ ready, sought, tick, wantsPlay }): ReplayStatus => {
    if (!ready || sought !== undefined) return 'loading';
    if (tick === viewer.moves) return 'ended';
    return (wantsPlay ?? (props.autoPlay !== false && !still)) ? 'playing' : 'paused';
  });
  const running = status === 'playing' && visible;

  useBeforePaint(() => viewer.load(), [viewer]);
  useBeforePaint(() => watchVisibility(root.current!, setVisible), []);
  useBeforePaint(() => void (running || viewer.glide(1)), [viewer, running]);
  useSnakeLoop({
    running,
    ticksPerSecond,
    onTick: viewer.forward,
    onFrame: look.smooth ? viewer.glide : undefined,
    resetKey: viewer,
  });

  const ending = status === 'ended' ? endingOf(text, viewer.seating, scene.game) : undefined;
  const notice = status === 'loading' ? text.loading : ending?.title;
  return (
    <Frame {...view} root={root} size={scene.game} status={status}>
      <Readout viewer={viewer} text={text} />
      <BoardArea width={width} height={height}>
        <div
          className="sk-board"
          data-part="board"
          role="img"
          aria-label={text.board}
          onClick={() => root.current?.querySelector('input')?.focus({ preventScroll: true })}
        >
          {live && <Canvas scene={scene} look={look} />}
        </div>
        <div className="sk-overlay" role="status">
          {live && notice && (
            <div className="sk-notice">
              <div>{notice}</div>
              {ending?.reason && (
                <div className="sk-why" data-part="reason">
                  {ending.reason}
                </div>
              )}
            </div>
          )}
        </div>
      </BoardArea>
      <Transport viewer={viewer} text={text} status={status} />
    </Frame>
  );
}
