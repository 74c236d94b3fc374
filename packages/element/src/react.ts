// The build puts this in React's place. It is as much of React as the game uses: `preact/compat` would also bring
// what only other libraries need, such as class components, Suspense and React's form events.
import { type ComponentChildren, type FunctionComponent, h, options, type VNode } from 'preact';
import { useCallback, useDebugValue, useLayoutEffect, useRef, useState } from 'preact/hooks';

export { createContext, createElement, Fragment } from 'preact';
export * from 'preact/hooks';

// A page's style sheet cannot see `data-part` in a shadow root, so each part is a `::part` too.
options.vnode = ({ type, props }) => {
  if (typeof type === 'string' && 'data-part' in props) Object.assign(props, { part: props['data-part'] });
};

/** Preact passes `ref` among the props. */
export const forwardRef =
  (render: (props: object, ref: unknown) => ComponentChildren): FunctionComponent<{ ref?: unknown }> =>
  ({ ref, ...props }) =>
    render(props, ref);

const isSameProps = (a: object, b: object): boolean =>
  Object.keys({ ...a, ...b }).every((name) => Object.is(Reflect.get(a, name), Reflect.get(b, name)));

/** Preact skips a child that is the very one of the last render. */
export const memo = (Component: FunctionComponent): FunctionComponent =>
  function Memo(props) {
    const lastRef = useRef<VNode<object>>(null);
    if (!lastRef.current || !isSameProps(lastRef.current.props, props)) lastRef.current = h(Component, props);
    return lastRef.current;
  };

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
