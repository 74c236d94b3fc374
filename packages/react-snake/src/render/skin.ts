import type { Snake } from '@snakekit/core/board';
import { seatPaint } from './palette';
import type { Stage } from './stage';

export type Skin = ReturnType<typeof createSkin>;

/** The theme's art in the colours of one snake. */
export function createSkin(stage: Stage, { seat, index }: Snake) {
  const { stampOf } = stage;
  const own = seatPaint(seat);
  // These tell snakes apart where colour does not.
  const marks = [...(stage.marks[seat] ?? []), ...(index === seat ? [] : stage.added)];
  return {
    colors: stage.tube.map(({ color }) => stage.ink(color, own)),
    drops: stage.tube.map(({ drop = 0 }) => drop / 24),
    segment: stampOf([...stage.segment, ...marks], own),
    marks: stampOf(marks, own),
    mouth: stampOf(stage.mouth, own),
    head: stampOf(stage.head, own),
    pupils: stampOf(stage.pupils, own),
    dazed: stampOf(stage.dazed, own),
  };
}
