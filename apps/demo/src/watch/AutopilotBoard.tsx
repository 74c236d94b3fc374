import { SnakeView, useSnakeLoop } from '@snakekit/react-snake';
import { type ReactNode, useRef, useState } from 'react';
import type { AutopilotGame } from './autopilotGame';
import { useWatchText } from './text';

/** The board is drawn on every frame, but the figures and the plot only this often. */
const REPORT_MS = 100;
/** Above this many moves a second, gliding cannot be seen. */
const FASTEST_GLIDE = 60;

interface AutopilotBoardProps {
  autopilot: AutopilotGame;
  /** Moves per second. `Infinity` is as many as fit in each frame. */
  speed: number;
  running: boolean;
  /** Called from time to time while the game goes on, and at its end. */
  onProgress: () => void;
}

/** Plays the game and draws it. It alone renders on each frame. */
export function AutopilotBoard({ autopilot, speed, running, onProgress }: AutopilotBoardProps): ReactNode {
  const text = useWatchText();
  const [frame, setFrame] = useState<{ progress?: number }>({});
  const movesDue = useRef(0);
  const reportedAt = useRef(0);

  useSnakeLoop({
    running,
    ticksPerSecond: speed === Infinity ? 0 : speed,
    onTick: () => void movesDue.current++,
    onFrame(progress) {
      // Moves that do not fit in this frame are dropped, not carried over.
      autopilot.play(speed === Infinity ? speed : movesDue.current);
      movesDue.current = 0;
      const ended = autopilot.game.status !== 'playing';
      setFrame(speed > FASTEST_GLIDE || ended ? {} : { progress });
      if (!ended && performance.now() - reportedAt.current < REPORT_MS) return;
      reportedAt.current = performance.now();
      onProgress();
    },
  });

  return <SnakeView game={autopilot.game} progress={frame.progress} aria-label={text.board} />;
}
