import { cellAt, isHole } from '@snakekit/core/board';
import type { Draw } from '../canvas/brush';
import { prepareJumpMarks } from './jumpMarks';
import type { Drawing } from '../drawing';
import { prepareFace } from './face';
import { type DrawnSnake, SWALLOW_MOVES, SWALLOW_SPEED } from './drawnSnake';
import type { Segment } from './segments';
import { bell, max, min, PI, round, STEP_X, STEP_Y } from '../math';
import { type Piece, type Point, shapePiece, TAPER, tileScale } from './piece';
import { createSkin } from './skin';

/** A glide has this many steps: too many to be seen, and few enough for each shape to be worked out once. */
const GLIDE_STEPS = 32;

/**
 * Gives the shape of a run at each step of the glide, or nothing once the tail has left it.
 * Places are in cells from the run's middle towards the head.
 */
function prepareShape(
  { art, pieces }: Drawing,
  drawn: DrawnSnake,
  run: Segment[],
): (step: number) => Piece | undefined {
  const { game, snake } = drawn;
  const { index, turn, hole } = run[0]!;
  const count = run.length;
  // A head or tail any further away than this leaves no mark on the run.
  const farAhead = count / 2 + 1;
  const farBehind = -count / 2 - TAPER;
  const headStart = index - (count + 1) / 2;
  const tailStart = headStart + 1 - snake.size;
  const tailStays = snake.vacated < 0;
  const movesSinceMeal = game.tick - drawn.ate;

  const lie = [count, turn, hole, min(headStart, farAhead), max(tailStart, farBehind - 1), tailStays].join();
  const shapes = (pieces[lie] ??= []);

  return (step) => {
    const glide = step / GLIDE_STEPS;
    const head = min(headStart + glide, farAhead);
    const tail = max(min(head, tailStart + (tailStays ? 1 : glide)), farBehind);
    if (tail >= farAhead - 0.5) return;

    const sinceMeal = movesSinceMeal + glide;
    const lump = headStart + glide - sinceMeal * SWALLOW_SPEED;
    if (sinceMeal < SWALLOW_MOVES && Math.abs(lump) < farAhead) {
      return shapePiece(art.tube, count, turn, head, tail, hole, lump, bell(sinceMeal / SWALLOW_MOVES));
    }
    return (shapes[step] ??= shapePiece(art.tube, count, turn, head, tail, hole));
  };
}

/** `run` is one corner or a straight line, back to front. */
export function prepareRun(drawing: Drawing, drawn: DrawnSnake, run: Segment[]): Draw {
  const { context, goTo, pose, within } = drawing.brush;
  const { snake } = drawn;
  const { index, cell, entry } = run[0]!;
  const front = run.at(-1)!;
  const angle = (entry * PI) / 2;
  const skin = (drawing.skins[snake.index] ??= createSkin(drawing, snake));
  const shapeAt = prepareShape(drawing, drawn, run);
  const cuts = drawn.game.rules.modes.length ? prepareJumpMarks(drawing, drawn, run) : [];
  // A gliding face lies partly on the cell behind the head's.
  const face = front.index <= 1 ? prepareFace(drawing, drawn, skin) : undefined;

  // A tail of tiles slides on under the next tile, also where that begins a run of its own.
  const meetsTail = !drawing.art.tube.length && snake.vacated >= 0 && index > 0 && index === snake.size - 1;
  const tailScale = meetsTail ? tileScale(isHole(drawn.game, cellAt(snake, snake.size))) : 0;

  // The head has none.
  const patterned = skin.hasPattern ? min(run.length, index) : 0;

  /** Turns a point of a piece to the heading on which the snake entered it. */
  const drawAt = (point: Point, draw: (...pose: Point) => void): void =>
    draw(
      -point[0] * STEP_Y[entry]! - point[1] * STEP_X[entry]!,
      point[0] * STEP_X[entry]! - point[1] * STEP_Y[entry]!,
      point[2] + angle,
      point[3],
    );

  function draw(): void {
    const step = round(drawn.glide * GLIDE_STEPS);
    const piece = shapeAt(step);
    if (!piece) return;

    for (let band = 0; band < piece.outlines.length; band++) {
      pose(0, skin.drops[band], angle);
      context.fillStyle = skin.colors[band]!;
      context.fill(piece.outlines[band]!);
    }
    if (tailScale && step < GLIDE_STEPS) {
      goTo(cell);
      drawAt([0, 1 - step / GLIDE_STEPS, 0, tailScale], skin.segment);
    }
    for (let segment = 0; segment < patterned; segment++) {
      const pattern = piece.patterns[segment]!;
      goTo(run[segment]!.cell);
      if (pattern[3]) drawAt(pattern, skin.segment);
    }
    for (const cut of cuts) cut();
    if (face && (!front.index || step < GLIDE_STEPS)) {
      goTo(front.cell);
      drawAt(piece.face, face);
    }
  }

  return () => within(cell, front.cell, draw);
}
