import type { ReactNode } from 'react';

export const PLAY = 'M8 5v14l11-7z';
export const LINK = 'M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1';
export const GHOST = 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10v1.5m5-1.5v1.5';
export const SHEETS = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const DOWNLOAD = 'M12 4v11m-4-4l4 4 4-4M5 19h14';
export const UNDO = 'M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2';

/** A line drawing in a 24 × 24 box. */
export function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
