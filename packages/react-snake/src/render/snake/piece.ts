import type { Art } from '../../themes/theme';
import { atan2, bell, clamp, cos, max, min, PI, sin, STEP_X, STEP_Y } from '../math';

/** The number of cells over which a tail tapers. */
export const TAPER = 1.5;

/** How far behind the head's centre it has narrowed into the body. */
const NECK = 0.8;

/** The girth of the head, of the tail's tip and of the body in a hole, where the body's is 1. */
const HEAD = 1.32;
const TIP = 0.5;
const THREAD = 0.25;

/** A piece runs a little past its cells, so that a dropped band has no gap. */
const OVERHANG = 0.15;

/** The bend of a corner that is not rounded at all. */
const SHARP = 1e-6;

/** The size of a tile in a snake that has no tube. */
export const tileScale = (hole: boolean): number => (hole ? 0.4 : 1);

/** A place on the spine: its shift from the piece's middle, its clockwise angle from up, and the girth there. */
export type Point = [x: number, y: number, angle: number, girth: number];

/** What a snake shows on one corner or on a line of cells, which it enters heading up. */
export interface Piece {
  /** One for each band of the tube, in a box of 24 × 24. */
  outlines: Path2D[];
  /** Where the pattern goes on each cell, back to front, from that cell's centre. Its girth is its scale. */
  patterns: Point[];
  /** From the centre of the front cell. */
  face: Point;
}

function outline(spine: Point[], width: number): Path2D {
  const path = new Path2D();
  // Up the left side and round the head, then down the right side and round the tail.
  for (const side of [PI, 0]) {
    spine.forEach(([x, y, angle, girth], index) => {
      const radius = (width * girth) / 2;
      x = 12 + 24 * x;
      y = 12 + 24 * y;
      angle += side;
      if (index < spine.length - 1) path.lineTo(x + radius * cos(angle), y + radius * sin(angle));
      else path.arc(x, y, radius, angle, angle + PI);
    });
    spine.reverse();
  }
  // Chromium shades a convex path's edge a little differently, and judges a borderline one by what it drew
  // before. A speck outside the cell keeps every outline from being convex, so a repaint is exact.
  path.rect(-9, 12, 1, 1);
  return path;
}

/**
 * A piece covers `count` cells, and `turn` is in quarter turns clockwise. `head`, `tail` and `lump`, a swallow
 * of the size `swell`, are places along the spine, in cells from the piece's middle towards the head. No piece
 * knows where its neighbours are, so edges and portals need no care.
 */
export function shapePiece(
  tube: Art['tube'],
  count: number,
  turn: number,
  head: number,
  tail: number,
  hole: boolean,
  lump = 0,
  swell = 0,
): Piece {
  const end = count / 2;
  // A corner starts sharp under the head and ends sharp under the tail, so that neither jumps.
  const bend = turn ? (tube.length ? clamp(min(head, -tail), SHARP, 0.5) : SHARP) : end;
  const exitX = STEP_X[turn]!;
  const exitY = STEP_Y[turn]!;

  function pointAt(distance: number): Point {
    const at = clamp(distance, tail, head);
    const turned = clamp((at + bend) / bend / 2);
    const before = min(0, at + bend) - bend * (1 - turned) ** 2;
    const after = max(0, at - bend) + bend * turned ** 2;
    // Beyond the piece the girth stays as it is, so that a change next door leaves no mark here.
    const near = clamp(clamp(at, -end, end), tail, head);
    const waist =
      (1 - (1 - TIP) * clamp(1 - (near - tail) / TAPER) ** 2) *
      (hole ? 1 - (1 - THREAD) * bell(4 * near * near) : 1);
    return [
      exitX * after,
      exitY * after - before,
      atan2(exitX * turned, 1 - turned - exitY * turned),
      waist + (HEAD - waist) * max(bell((head - near) / NECK), swell * bell(lump - near) * waist ** 3),
    ];
  }

  /** Sprites are placed from a cell of their own, so that a tile lies on whole pixels. */
  function seenFrom(centre: number, distance: number): Point {
    const point = pointAt(distance);
    point[1] += centre;
    return point;
  }

  function patternAt(segment: number): Point {
    const centre = segment + 0.5 - end;
    const pattern = seenFrom(centre, centre + SHARP);
    // On a tube, a pattern grows out from under the head and shrinks into the tail.
    if (tube.length) pattern[3] *= clamp((head - centre) * 2 - 1) * clamp(1 - (tail - centre) * 2);
    else pattern[3] = tail - centre >= 1 ? 0 : tileScale(hole);
    return pattern;
  }

  const isEven = !swell && head > end + NECK && tail <= -end - TAPER;
  const parts = turn || hole ? 4 : isEven ? 1 : 2 * count;
  const stops = [-end - OVERHANG, -end];
  for (let part = -parts; part <= parts; part++) stops.push((part / parts) * bend);
  const spine = [...new Set([...stops, end, end + OVERHANG].map((stop) => clamp(stop, tail, head)))].map(
    pointAt,
  );
  const byWidth: Record<number, Path2D> = {};
  return {
    outlines: tube.map(({ width }) => (byWidth[width] ??= outline(spine, width))),
    patterns: Array.from({ length: count }, (_, segment) => patternAt(segment)),
    face: seenFrom(end - 0.5, head),
  };
}
