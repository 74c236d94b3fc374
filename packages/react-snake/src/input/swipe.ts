import type { Direction } from '@snakekit/core';
import type { Runtime } from '../runtime/interface';
import type { GameOptions } from '../runtime/options';
import type { RuntimeState } from '../runtime/state';
import { all, swallow, listen } from '../page/events';
import { obey, showsFreshResult } from './intent';

/** Shorter movements are the wobble of a tap. */
const SWIPE_PX = 16;
/** How much further a finger must go along one axis than the other for its direction to be clear. */
const DOMINANCE = 1.4;

/** The direction of a movement, if it is at least `shortest` long and not too diagonal to tell. */
export function clearDirection(x: number, y: number, shortest: number): Direction | undefined {
  if (Math.abs(x) >= Math.max(shortest, Math.abs(y) * DOMINANCE)) return x < 0 ? 'left' : 'right';
  if (Math.abs(y) >= Math.max(shortest, Math.abs(x) * DOMINANCE)) return y < 0 ? 'up' : 'down';
}

/** Whether a swipe is for the game: in play, or where the board alone shows and invites one. Otherwise it scrolls. */
export const takesSwipes = (
  { status, people, waiting, notice }: RuntimeState,
  { autoStart }: GameOptions,
): boolean =>
  people > 0 && (status === 'playing' || (status === 'ready' && !!autoStart && !waiting && !notice));

/** The D-pad's keys and the host's controls have their own use for a finger. */
const NOT_FOR_SWIPES = 'button:not([data-part]),input,textarea,select';

/** One finger's way across the game. */
interface Stroke {
  person: number;
  /** Where its current stretch began. */
  from: PointerEvent;
  direction?: Direction;
}

/** Steers as soon as a stroke's direction is clear, and again each time that it changes. */
export function attachSwipes(root: HTMLElement, runtime: Runtime): () => void {
  const strokes = new Map<number, Stroke>();
  const listens = (): boolean => takesSwipes(runtime.store.getState(), runtime.options);
  const end = ({ pointerId }: PointerEvent): boolean => strokes.delete(pointerId);

  /** Several people share the game's width, from left to right. */
  function personAt({ clientX }: PointerEvent): number {
    const { left, width } = root.getBoundingClientRect();
    const { people } = runtime.store.getState();
    return people > 1 ? Math.floor(((clientX - left) / width) * people) : 0;
  }

  /** A tall result covers the D-pad, where a finger may still be tapping. */
  function ignoreLateTap(event: MouseEvent): void {
    // The jsdom of a host's tests has no layout.
    const under =
      showsFreshResult(runtime) && (root.getRootNode() as Document).elementsFromPoint?.(event.x, event.y);
    if (under && under.some((element) => element.matches('.sk-key'))) swallow(event);
  }

  return all(
    listen(root, { click: ignoreLateTap }, { capture: true }),
    listen(root, {
      pointerdown(event) {
        end(event);
        if (event.pointerType === 'mouse' || (event.target as Element).closest(NOT_FOR_SWIPES)) return;
        if (listens()) strokes.set(event.pointerId, { person: personAt(event), from: event });
      },
      pointermove(event) {
        const stroke = strokes.get(event.pointerId);
        // A pen also moves while it hovers, with no button down.
        if (!stroke || (event.pointerType === 'pen' && !event.buttons)) return;
        const x = event.clientX - stroke.from.clientX;
        const y = event.clientY - stroke.from.clientY;
        const direction = clearDirection(x, y, SWIPE_PX);
        // A diagonal stretch is forgotten, so that it does not blur the turn after it.
        if (direction || Math.hypot(x, y) > 2 * SWIPE_PX) stroke.from = event;
        if (!direction || direction === stroke.direction) return;
        stroke.direction = direction;
        if (listens()) obey(runtime, direction, stroke.person);
      },
      pointerup: end,
      pointercancel: end,
    }),
  );
}
