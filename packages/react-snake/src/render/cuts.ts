import { cellAt, headingAt, neighbor, opposite } from '@snakekit/core/board';
import type { Draw } from './brush';
import type { Drawing } from './drawing';
import type { Figure } from './figure';
import type { Link } from './links';
import { pairPaint, portalStamp } from './marks';
import { PI, STEP_X, STEP_Y } from './math';

/** The size of the badge on a cut, and how far it lies from the cell's centre. */
const BADGE = 0.56;
const BADGE_SHIFT = 0.16;

/** Whether a mode made the snake jump to this segment from the one behind, with no portal or edge to show for it. */
const isCutBehind = ({ game, snake }: Figure, index: number): boolean =>
  neighbor(game, cellAt(snake, index + 1), headingAt(snake, index)) !== cellAt(snake, index);

/** The ends of a cut have one colour and one digit, which the cell that was jumped to decides. */
function prepareEnd(drawing: Drawing, figure: Figure, link: Link, index: number): Draw {
  const { art, brush } = drawing;
  const landing = cellAt(figure.snake, index);
  const heading = headingAt(figure.snake, index);
  const side = link.index === index ? opposite(heading) : heading;
  const edge = brush.stampOf(art.cut, pairPaint(drawing, landing % 2));
  const badge = portalStamp(drawing, landing % 2, `${1 + (landing % 7)}`);
  return () => {
    brush.goTo(link.cell);
    edge(0, 0, (side * PI) / 2);
    if (link.index) badge(STEP_X[side]! * BADGE_SHIFT, STEP_Y[side]! * BADGE_SHIFT, 0, BADGE);
  };
}

/** Marks either end of a run at which the body is cut, so that the eye finds where it goes on. */
export function prepareCuts(drawing: Drawing, figure: Figure, run: Link[]): Draw[] {
  const { size } = figure.snake;
  const back = run[0]!;
  const front = run.at(-1)!;
  const ends: Draw[] = [];
  if (back.index + 1 < size && isCutBehind(figure, back.index))
    ends.push(prepareEnd(drawing, figure, back, back.index));
  if (front.index > 0 && front.index < size && isCutBehind(figure, front.index - 1))
    ends.push(prepareEnd(drawing, figure, front, front.index - 1));
  return ends;
}
