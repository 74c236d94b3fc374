import { type LoopOptions, useSnakeLoop } from '@snakekit/react-snake';
import { useRef, useState } from 'react';

const STEPS = 12;
const turned = (steps: number) => `rotate(${(steps * 360) / STEPS})`;

export function Orbit({
  running = true,
  ticksPerSecond = 2,
  onTick,
  onFrame,
  resetKey,
}: Partial<LoopOptions>) {
  const [ticks, setTicks] = useState(0);
  const counted = useRef(0);
  const glider = useRef<SVGCircleElement>(null);

  useSnakeLoop({
    running,
    ticksPerSecond,
    resetKey,
    // The red dot jumps on each tick…
    onTick() {
      setTicks(++counted.current);
      onTick?.();
    },
    // …and the blue one glides to the next, with no render.
    onFrame(progress) {
      glider.current?.setAttribute('transform', turned(counted.current + progress));
      onFrame?.(progress);
    },
  });

  return (
    <svg viewBox="-50 -50 100 100" width={320} role="img" aria-label={`${ticks} ticks`}>
      <circle r={40} fill="none" stroke="#c4e88f" strokeWidth={14} />
      <circle cy={-40} r={6} fill="#ee3b3b" transform={turned(ticks)} />
      <circle cy={-40} r={4} fill="#3563e9" ref={glider} />
      <text textAnchor="middle" dominantBaseline="central" fontSize={18} fontWeight={700}>
        {ticks}
      </text>
    </svg>
  );
}
