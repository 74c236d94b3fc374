// The build puts this in React's place. It is as much of React as the game uses: `preact/compat` would also bring
// what only other libraries need, such as class components, Suspense and React's form events.
import type { ComponentChildren, FunctionComponent } from 'preact';
import { useCallback, useDebugValue, useLayoutEffect, useRef, useState } from 'preact/hooks';

export { createContext, createElement, Fragment } from 'preact';
export * from 'preact/hooks';

/** Preact passes `ref` among the props. */
export const forwardRef =
  (render: (props: object, ref: unknown) => ComponentChildren): FunctionComponent<{ ref?: unknown }> =>
  ({ ref, ...props }) =>
    render(props, ref);

/** An element is never rendered on a server, and Preact never interrupts a render. */
export function useSyncExternalStore<T>(subscribe: (onChange: () => void) => () => void, read: () => T): T {
  const value = read();
  const [, renderAgain] = useState({});
  const checkRef = useRef<() => void>(null);

  useLayoutEffect(() => {
    checkRef.current = () => {
      if (!Object.is(value, read())) renderAgain({});
    };
    // The effect of a child may have changed the store already.
    checkRef.current();
  });
  useLayoutEffect(() => subscribe(() => checkRef.current!()), [subscribe]);
  return value;
}

/** zustand takes these from the default export. */
export default { useCallback, useDebugValue, useSyncExternalStore };
