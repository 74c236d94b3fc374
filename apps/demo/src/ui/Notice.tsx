import type { ReactNode } from 'react';
import { optional } from './optional';

const Reason = optional(() => import('./Reason'));

/** A problem, with the error's exact reason below it. */
export function Notice({ children, error }: { children: ReactNode; error?: unknown }): ReactNode {
  return (
    <div className="notice" role="alert">
      {children}
      {error instanceof Error && <Reason error={error} />}
    </div>
  );
}
