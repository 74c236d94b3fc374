import type { MouseEvent } from 'react';

/** After a choice by mouse or finger, the next arrow key should start the game, and not change the choice. */
export function releaseKeys({ detail }: MouseEvent): void {
  const focused = document.activeElement as HTMLElement | null;
  // A list that loses the focus closes before anything is picked from it.
  if (detail && !focused?.matches('select')) focused?.blur();
}
