import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';

/** A part that loads when it is first shown. If it cannot, the page goes on without it. */
export function optional<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const Part = lazy<ComponentType<Props>>(() => load().catch(() => ({ default: () => null })));
  return function Optional(props: Props): ReactNode {
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}
