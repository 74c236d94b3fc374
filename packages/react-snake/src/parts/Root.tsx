import { forwardRef, type ReactNode, useImperativeHandle, useRef } from 'react';
import type { SnakeActions } from '../runtime/interface';
import type { GameOptions } from '../runtime/options';
import { RuntimeContext, ViewContext } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useRuntime } from '../hooks/useRuntime';
import { textOf } from '../hooks/useLook';
import { attachAnnouncer } from '../speech/announcer';
import type { PartProps } from './partProps';
import { Shell } from './Shell';

export interface SnakeRootProps extends GameOptions, PartProps {
  /** The parts, and anything of your own. */
  children?: ReactNode;
}

/** Runs a game for the parts and hooks inside it, and announces it to screen readers. */
export const SnakeRoot = /* @__PURE__ */ forwardRef<SnakeActions, SnakeRootProps>(
  function SnakeRoot(props, ref) {
    const root = useRef<HTMLDivElement>(null);
    const region = useRef<HTMLDivElement>(null);
    const view = useRuntime(props, root);
    const { runtime, look, text } = view;
    const { status, width, height } = view.state;

    useImperativeHandle(ref, () => runtime.actions, [runtime]);
    useBeforePaint(() => attachAnnouncer(region.current!, runtime, () => textOf(runtime.options)), [runtime]);

    return (
      <Shell
        root={root}
        look={look}
        width={width}
        height={height}
        className={props.className}
        style={props.style}
        lang={text.lang}
        aria-label={text.title}
        data-snake-game=""
        data-status={status}
      >
        <RuntimeContext.Provider value={runtime}>
          <ViewContext.Provider value={view}>{props.children}</ViewContext.Provider>
        </RuntimeContext.Provider>
        <div className="sk-unseen" data-part="announcer" role="status" aria-live="polite" ref={region} />
      </Shell>
    );
  },
);
