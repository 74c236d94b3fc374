import type { Effect } from '@snakekit/core/board';
import { type ReactNode, useRef } from 'react';
import { useView } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { labelOf } from '../speech/narration';

function EffectGauge({ effect: { name, seat, from, until } }: { effect: Effect }): ReactNode {
  const { runtime, text } = useView();
  const bar = useRef<HTMLSpanElement>(null);
  // The bar shrinks on every move, so it goes round React.
  useBeforePaint(() => {
    function show(): void {
      bar.current!.style.scale = `${(until - runtime.game.tick) / (until - from)} 1`;
    }
    show();
    return runtime.scene.listen((signal) => signal === 'move' && show());
  }, [runtime, from, until]);
  return (
    <div className="sk-effect" data-part="effect" data-seat={seat}>
      <span className="sk-label">{labelOf(text, runtime.game, name)}</span>
      <span className="sk-gauge" ref={bar} />
    </div>
  );
}

/** The timed effects that hold, each with the share of its time that is left. */
export function Effects(): ReactNode {
  const { effects } = useView().state;
  if (!effects.length) return;
  return (
    <div className="sk-effects">
      {effects.map((effect) => (
        <EffectGauge key={`${effect.seat} ${effect.name}`} effect={effect} />
      ))}
    </div>
  );
}
