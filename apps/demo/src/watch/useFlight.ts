import { useSnakeLoop } from '@snakekit/react-snake';
import { useLayoutEffect, useRef, useState } from 'react';
import { createFlight, type Flight } from './flight';
import { paint } from './paint';

/** The board is drawn on every frame, but the figures and the plot only this often. */
const READING_MS = 100;
/** Above this many moves a second, gliding cannot be seen. */
const FASTEST_GLIDE = 60;

const readingOf = ({ game, meals }: Flight) => ({ moves: game.tick, meals: [...meals], status: game.status });

const launch = (side: number): Flight => createFlight(side, Math.floor(Math.random() * 2 ** 32));

/**
 * Runs the autopilot on a canvas. In `<SnakeGame>` speed is a rule, fixed for a whole game; here it is a dial,
 * and may be `Infinity`.
 */
export function useFlight(firstSide: number, speed: number) {
  const [running, setRunning] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [flight, setFlight] = useState(() => launch(firstSide));
  const [reading, setReading] = useState(() => readingOf(flight));
  const owed = useRef(0);
  const readAt = useRef(0);

  useSnakeLoop({
    running: running && reading.status === 'playing',
    ticksPerSecond: speed === Infinity ? 0 : speed,
    onTick: () => void owed.current++,
    onFrame(progress) {
      // Moves that do not fit in this frame are dropped, not carried over.
      flight.fly(speed === Infinity ? speed : owed.current);
      owed.current = 0;
      const ended = flight.game.status !== 'playing';
      paint(canvas.current!, flight.game, speed > FASTEST_GLIDE || ended ? 1 : progress);
      if (!ended && performance.now() - readAt.current < READING_MS) return;
      readAt.current = performance.now();
      setReading(readingOf(flight));
    },
  });

  useLayoutEffect(() => {
    const element = canvas.current!;
    const observer = new ResizeObserver(() => {
      element.width = element.height = Math.round(element.clientWidth * devicePixelRatio);
      paint(element, flight.game, 1);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [flight]);

  function restart(side: number): void {
    const next = launch(side);
    setFlight(next);
    setReading(readingOf(next));
  }

  function run(on: boolean): void {
    setRunning(on);
    setReading(readingOf(flight));
  }

  return { canvas, ...reading, side: flight.game.width, running, run, restart };
}
