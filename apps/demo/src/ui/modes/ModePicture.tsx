import { SnakeView, useSnakeLoop } from '@snakekit/react-snake';
import type { Game } from '@snakekit/react-snake/core';
import { type ReactNode, useRef, useState } from 'react';
import type { Choice } from '../../model/modes/list';
import { type Beat, beatsOf, endOf } from '../../model/modes/sample';
import { useInView, useReducedMotion } from '../useMotion';

const BEATS_PER_SECOND = 4;
const FOG_CELLS = 2;

/** A mode's sample, at its end. If `live`, it plays while it is in view. Give it a new `key` for another mode. */
export function ModePicture({ choice, live = false }: { choice: Choice; live?: boolean }): ReactNode {
  const box = useRef<HTMLSpanElement>(null);
  const inView = useInView(box);
  const calm = useReducedMotion();
  const running = live && inView && !calm;

  const [end] = useState(() => endOf(choice));
  const [beats] = useState(() => beatsOf(choice));
  const beat = useRef<Beat>({ game: end, moved: false });
  const [frame, setFrame] = useState<{ game: Game; progress: number }>();
  useSnakeLoop({
    running,
    ticksPerSecond: BEATS_PER_SECOND,
    onTick: () => void (beat.current = beats.next().value),
    onFrame(share) {
      const { game, moved } = beat.current;
      if (moved) setFrame({ game, progress: share });
      else if (frame?.game !== game || frame.progress < 1) setFrame({ game, progress: 1 });
    },
  });

  return (
    <span ref={box} className="picture mode-picture" aria-hidden>
      <SnakeView game={end} {...(running && frame)} fog={choice.name === 'fog' ? FOG_CELLS : undefined} />
      {choice.badge && <b>{choice.badge}</b>}
    </span>
  );
}
