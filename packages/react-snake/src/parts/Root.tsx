import {
  forwardRef,
  type ForwardRefExoticComponent,
  type ReactNode,
  type RefAttributes,
  useRef,
} from 'react';
import type { SnakeActions } from '../runtime/interface';
import { type GameOptions, hides, type InnerOptions, isDecoration } from '../runtime/options';
import { RuntimeContext, ViewContext } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useRuntime } from '../hooks/useRuntime';
import { takesSwipes } from '../input/swipe';
import { holdPageStill } from '../page/stillness';
import { textOf } from '../hooks/text';
import { attachAnnouncer } from '../speech/announcer';
import type { PartProps } from './partProps';
import { Shell } from './Shell';

export interface SnakeRootProps extends GameOptions, PartProps {
  /** The parts, and anything of your own. */
  children?: ReactNode;
}

/** `<SnakeRoot>` for the components that are built on it. */
export const Root = /* @__PURE__ */ forwardRef<SnakeActions, SnakeRootProps & InnerOptions>(
  function SnakeRoot(props, ref) {
    const root = useRef<HTMLDivElement>(null);
    const region = useRef<HTMLDivElement>(null);
    const view = useRuntime(props, root, ref);
    const { runtime, state, options, look, text } = view;
    const { status, width, height, people, justEnded, round, touched } = state;
    const { className, style } = options as PartProps;
    const holdsPage = people > 0 && (status === 'playing' || justEnded);
    const isSilent = isDecoration(options, state);

    useBeforePaint(
      () => (isSilent ? undefined : attachAnnouncer(region.current!, runtime, () => textOf(runtime.options))),
      [runtime, isSilent],
    );
    // A new round or a first touch can add the D-pad, which has to come into view too.
    useBeforePaint(() => (holdsPage ? holdPageStill(root.current!) : undefined), [holdsPage, round, touched]);

    return (
      <Shell
        root={root}
        look={look}
        width={width}
        height={height}
        className={className}
        style={style}
        lang={text.lang}
        role={isSilent ? undefined : 'group'}
        aria-label={isSilent ? undefined : text.title}
        data-frameless={hides(options, 'frame') ? '' : undefined}
        data-snake-game=""
        data-status={status}
        data-swipes={holdsPage || takesSwipes(state, options) ? '' : undefined}
      >
        <RuntimeContext.Provider value={runtime}>
          <ViewContext.Provider value={view}>{props.children}</ViewContext.Provider>
        </RuntimeContext.Provider>
        {!isSilent && (
          <div className="sk-unseen" data-part="announcer" role="status" aria-live="polite" ref={region} />
        )}
      </Shell>
    );
  },
);

/** Runs a game for the parts and hooks inside it, and announces it to screen readers. */
export const SnakeRoot: ForwardRefExoticComponent<SnakeRootProps & RefAttributes<SnakeActions>> = Root;
