import { forwardRef, useEffect, useImperativeHandle, useRef, useState } from 'react';
import type { SnakeActions } from '../runtime/interface';
import type { SnakeGameProps } from '../SnakeGame';
import { Placeholder } from './Placeholder';
import { createStandIn } from './standIn';

type Module = typeof import('./Loaded');

/** How far outside the viewport the fetch begins, so that the game is there by the time it is seen. */
const NEAR = '400px';
const CENTRED = { position: 'absolute', inset: 0, width: 'fit-content', height: 44, margin: 'auto' } as const;

/** `<SnakeGame>`, fetched when it comes near the viewport. Until then it holds its room. */
export const LazySnakeGame = /* @__PURE__ */ forwardRef<SnakeActions, SnakeGameProps>(
  function SnakeGame(props, ref) {
    const root = useRef<HTMLDivElement>(null);
    const [outcome, setOutcome] = useState<Module | 'failed'>();
    const [isWanted, setWanted] = useState(!!props.autoFocus);
    const want = (): void => {
      setWanted(true);
      setOutcome((before) => (before === 'failed' ? undefined : before));
    };
    const [standIn] = useState(() => createStandIn(want));
    useImperativeHandle(ref, () => standIn.actions, [standIn]);
    useEffect(() => standIn.follow(props));

    useEffect(() => {
      if (outcome) return;
      // The jsdom of a host's tests has no viewport to be near.
      if (isWanted || !globalThis.IntersectionObserver) {
        import('./Loaded').then(setOutcome, (error: Error) => {
          setOutcome('failed');
          standIn.report(error);
        });
        return;
      }
      const observer = new IntersectionObserver(
        (entries) => entries.some((entry) => entry.isIntersecting) && setWanted(true),
        { rootMargin: NEAR },
      );
      observer.observe(root.current!);
      return () => observer.disconnect();
    }, [outcome, isWanted, standIn]);

    if (typeof outcome === 'object') return <outcome.default props={props} actions={standIn.connect} />;
    return (
      <Placeholder game={props} root={root}>
        {outcome && (
          <button type="button" data-part="retry" style={CENTRED} onClick={want}>
            {props.strings?.retry ?? props.locale?.retry ?? 'Try again'}
          </button>
        )}
      </Placeholder>
    );
  },
);
