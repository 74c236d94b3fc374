import type { Snake } from '@snakekit/core/board';
import type { Posed } from '../canvas/brush';
import type { Drawing } from '../drawing';
import { seatPaint } from '../canvas/palette';

/** The art of a snake in the colours of one player. */
export interface Skin extends Record<'segment' | 'marks' | 'mouth' | 'head' | 'pupils' | 'dazed', Posed> {
  /** For each band of the tube. A drop is in cells. */
  colors: string[];
  drops: number[];
  /** `segment` draws something. */
  hasPattern: boolean;
}

export function createSkin({ art, brush }: Drawing, { seat, index }: Snake): Skin {
  const { stampOf, ink } = brush;
  const own = seatPaint(seat);
  // These tell snakes apart where colour does not.
  const marks = [...(art.marks[seat] ?? []), ...(index === seat ? [] : art.added)];
  const pattern = [...art.segment, ...marks];
  return {
    colors: art.tube.map(({ color }) => ink(color, own)),
    drops: art.tube.map(({ drop = 0 }) => drop / 24),
    hasPattern: pattern.length > 0,
    segment: stampOf(pattern, own),
    marks: stampOf(marks, own),
    mouth: stampOf(art.mouth, own),
    head: stampOf(art.head, own),
    pupils: stampOf(art.pupils, own),
    dazed: stampOf(art.dazed, own),
  };
}
