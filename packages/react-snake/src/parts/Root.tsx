import { forwardRef, type ReactNode, useImperativeHandle, useMemo, useRef } from 'react';
import { withPreset } from '../runtime/merge';
import type { SnakeActions } from '../runtime/controller';
import type { GameOptions } from '../runtime/options';
import { ControllerContext, ViewContext } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { useClock, useController } from '../hooks/useController';
import { textOf, useLook } from '../hooks/useLook';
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
    const options = useMemo(() => withPreset(props), [props]);
    const [controller, state] = useController(options, root);
    const { status, width, height, turnBased, people } = state;
    const look = useLook(
      turnBased && people && status !== 'ready' ? { ...options, motion: 'step' } : options,
    );
    const text = textOf(options);

    useClock(controller, state, options, look.smooth);
    useImperativeHandle(ref, () => controller.actions, [controller]);
    useBeforePaint(
      () => attachAnnouncer(region.current!, controller, () => textOf(controller.session.options)),
      [controller],
    );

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
        <ControllerContext.Provider value={controller}>
          <ViewContext.Provider value={{ controller, state, options, look, text, root }}>
            {props.children}
          </ViewContext.Provider>
        </ControllerContext.Provider>
        <div className="sk-unseen" data-part="announcer" role="status" aria-live="polite" ref={region} />
      </Shell>
    );
  },
);
