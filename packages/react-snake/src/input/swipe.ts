import type { Direction } from '@snakekit/core';
import type { Runtime } from '../runtime/interface';
import { listen } from '../page/events';
import { obey } from './intent';

/** Shorter movements are the wobble of a tap. */
const SWIPE_PX = 16;
/** How much further a finger must go along one axis than the other for its direction to be clear. */
const DOMINANCE = 1.4;

/** The direction of a movement, if it is at least `shortest` long and not too diagonal to tell. */
export function clearDirection(x: number, y: number, shortest: number): Direction | undefined {
  if (Math.abs(x) >= Math.max(shortest, Math.abs(y) * DOMINANCE)) return x < 0 ? 'left' : 'right';
  if (Math.abs(y) >= Math.max(shortest, Math.abs(x) * DOMINANCE)) return y < 0 ? 'up' : 'down';
}

/** Steers as soon as a stroke's direction is clear, and again each time that it changes. */
export function attachSwipe(board: HTMLElement, runtime: Runtime): () => void {
  let anchor: PointerEvent | undefined;
  let last: Direction | undefined;

  return listen(board, {
    pointerdown(event) {
      const { status, people } = runtime.store.getState();
      anchor = event.pointerType !== 'mouse' && status === 'playing' && people ? event : undefined;
      last = undefined;
    },
    // Not sooner, or the D-pad would push the board about under the finger.
    pointerup: ({ pointerType }) => pointerType === 'touch' && runtime.noteTouch(),
    pointermove(event) {
      // A pen also moves while it hovers, with no button down.
      if (event.pointerId !== anchor?.pointerId || (event.pointerType === 'pen' && !event.buttons)) return;
      const x = event.clientX - anchor.clientX;
      const y = event.clientY - anchor.clientY;
      const direction = clearDirection(x, y, SWIPE_PX);
      // A diagonal stretch is forgotten, so that it does not blur the turn after it.
      if (direction || Math.hypot(x, y) > 2 * SWIPE_PX) anchor = event;
      if (!direction || direction === last) return;
      last = direction;
      if (runtime.store.getState().status === 'playing') obey(runtime, direction);
    },
  });
}
