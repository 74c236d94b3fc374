import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';

export const BOARD_PX = 500;
/** The frame round our board. */
export const FRAME_PX = 16;
export const MOVES_PER_SECOND = 10;
export const MOVE_MS = 1000 / MOVES_PER_SECOND;

/** Starts a game in `host`, and returns a function that counts the moves made so far. */
export type Subject = (host: HTMLElement, side: number, length: number) => () => number;

export function renderNow(host: HTMLElement, element: ReactNode): Root {
  const root = createRoot(host);
  flushSync(() => root.render(element));
  return root;
}
