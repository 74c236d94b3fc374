import type { ReactNode } from 'react';

/** A problem in the reader's language, with the library's exact reason, which is in English, below it. */
export function Notice({ children, error }: { children: ReactNode; error?: unknown }): ReactNode {
  return (
    <div className="notice" role="alert">
      {children}
      {error instanceof Error && <small lang="en">{error.message}</small>}
    </div>
  );
}
