import type { ReactNode } from 'react';
import { partAttributes, type PartProps } from './partProps';

/** A flatter area would leave the screens no room. */
const FLATTEST = 1.6;

export const areaRatio = (width: number, height: number): number => Math.min(width / height, FLATTEST);

interface BoardAreaProps extends PartProps {
  /** The board's size in cells. */
  width: number;
  height: number;
  /** The host has set a width, so the natural one does not apply. */
  sized?: boolean;
  children: ReactNode;
}

/**
 * The space that a board is centred in. The empty picture gives it its size through attributes alone, so
 * server-rendered markup takes the same room before the style sheet arrives as after.
 */
export function BoardArea({ width, height, sized, children, ...props }: BoardAreaProps): ReactNode {
  const ratio = areaRatio(width, height);
  return (
    <div {...partAttributes('stage', props)}>
      <svg
        className="sk-sizer"
        display="block"
        width={`min(100%,${sized ? '' : '640px,'}(100svh - 48px)*${ratio})`}
        viewBox={`0 0 ${ratio} 1`}
        aria-hidden
      />
      <div className="sk-bounds">{children}</div>
    </div>
  );
}
