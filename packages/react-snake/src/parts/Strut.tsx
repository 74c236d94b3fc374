import type { ReactNode } from 'react';

export const BAR_HEIGHT = 48;

/** Holds the room of the HUD with no style. Its shape asks for the natural width where a container fits its content. */
export function Strut(): ReactNode {
  return (
    <svg
      className="sk-strut"
      display="block"
      width="100%"
      height={BAR_HEIGHT}
      viewBox="0 0 640 48"
      aria-hidden
    />
  );
}
