import type { HTMLAttributes, SyntheticEvent } from 'react';
import { useView } from '../hooks/context';
import { hides, isDecoration } from '../runtime/options';

/** Buttons, a prize and the host's content have their own use for a press. */
const HAS_OWN_USE = "button,.sk-ticket,.sk-card > :not([class^='sk-'])";

/** What a press does on the board, and on the blank parts of a card that covers it. */
export function useBoardPress(): HTMLAttributes<HTMLElement> {
  const { runtime, state, options } = useView();
  const { status, hold } = state;
  if (isDecoration(options, state)) return {};
  const hasNoButton = hides(options, 'screens') && status !== 'playing' && !state.justEnded;
  const clickStarts =
    hasNoButton || (status === 'ready' ? options.autoStart || options.startOn === 'click' : hold === 'key');
  const isBlank = ({ target }: SyntheticEvent): boolean => !(target as Element).closest(HAS_OWN_USE);
  return {
    // Not before the finger lifts, or the D-pad would push the board about under it.
    onPointerUp: (event) => event.pointerType === 'touch' && isBlank(event) && runtime.noteTouch(),
    onClick: (event) => clickStarts && isBlank(event) && runtime.actions.start(),
  };
}
