import type { ReactNode } from 'react';
import { partAttributes, type PartProps } from './partProps';

/** A flatter area would leave the screens no room. */
const FLATTEST = 1.6;
/** The frame on both sides of the board, in pixels, as in `board.css`. */
const FRAME = 16;

export const areaRatio = (width: number, height: number): number => Math.min(width / height, FLATTEST);

interface BoardAreaProps extends PartProps {
  /** The board's size in cells. */
  width: number;
  height: number;
  /** The host has set a width, so the natural one does not apply. */
  sized?: boolean;
  /** No screens need room, so the area takes the board's own shape. */
  snug?: boolean;
  frameless?: boolean;
  children: ReactNode;
}

/**
 * The space that a board is centred in. The empty picture gives it its size through attributes alone, so
 * server-rendered markup takes the same room before the style sheet arrives as after.
 */
export function BoardArea({
  width,
  height,
  sized,
  snug,
  frameless,
  children,
  ...props
}: BoardAreaProps): ReactNode {
  const ratio = snug ? width / height : areaRatio(width, height);
  // The frame does not flatten with the board.
  const frameRoom = ratio > FLATTEST && !frameless ? FRAME - FRAME / ratio : 0;
  return (
    <div {...partAttributes('stage', props)}>
      <svg
        className="sk-sizer"
        display="block"
        width={`min(100%,${sized ? '' : '640px,'}(100svh - 48px)*${ratio})`}
        viewBox={`0 0 ${ratio} 1`}
        aria-hidden
      />
      {frameRoom > 0 && <svg display="block" width={0} height={frameRoom} aria-hidden />}
      <div className="sk-bounds">{children}</div>
    </div>
  );
}
