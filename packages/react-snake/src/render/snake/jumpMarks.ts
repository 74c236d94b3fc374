import { cellAt, headingAt, neighbor, opposite } from '@snakekit/core/board';
import type { Draw } from '../canvas/brush';
import type { Drawing } from '../drawing';
import type { DrawnSnake } from './drawnSnake';
import type { Segment } from './segments';
import { pairPaint, portalStamp } from '../things/badges';
import { PI, STEP_X, STEP_Y } from '../math';

/** The size of the badge on a cut, and how far it lies from the cell's centre. */
const BADGE = 0.56;
const BADGE_SHIFT = 0.16;

/** Whether a mode made the snake jump to this segment from the one behind, with no portal or edge to show for it. */
const isCutBehind = ({ game, snake }: DrawnSnake, index: number): boolean =>
  neighbor(game, cellAt(snake, index + 1), headingAt(snake, index)) !== cellAt(snake, index);

/** The ends of a cut have one colour and one digit, which the cell that was jumped to decides. */
function prepareEnd(drawing: Drawing, drawn: DrawnSnake, segment: Segment, index: number): Draw {
  const { art, brush } = drawing;
  const landing = cellAt(drawn.snake, index);
  const heading = headingAt(drawn.snake, index);
  const side = segment.index === index ? opposite(heading) : heading;
  const edge = brush.stampOf(art.cut, pairPaint(drawing, landing % 2));
  const badge = portalStamp(drawing, landing % 2, `${1 + (landing % 7)}`);
  return () => {
    brush.goTo(segment.cell);
    edge(0, 0, (side * PI) / 2);
    if (segment.index) badge(STEP_X[side]! * BADGE_SHIFT, STEP_Y[side]! * BADGE_SHIFT, 0, BADGE);
  };
}

/** Marks either end of a run at which the body is cut, so that the eye finds where it goes on. */
export function prepareJumpMarks(drawing: Drawing, drawn: DrawnSnake, run: Segment[]): Draw[] {
  const { size } = drawn.snake;
  const back = run[0]!;
  const front = run.at(-1)!;
  const ends: Draw[] = [];
  if (back.index + 1 < size && isCutBehind(drawn, back.index))
    ends.push(prepareEnd(drawing, drawn, back, back.index));
  if (front.index > 0 && front.index < size && isCutBehind(drawn, front.index - 1))
    ends.push(prepareEnd(drawing, drawn, front, front.index - 1));
  return ends;
}
