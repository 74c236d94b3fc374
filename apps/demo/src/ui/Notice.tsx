import type { ReactNode } from 'react';
import { explain } from '../text/reasons';
import { useText } from '../text/useText';

/** A problem, with the error's exact reason below it. */
export function Notice({ children, error }: { children: ReactNode; error?: unknown }): ReactNode {
  const { reasons } = useText();
  const { reason, english } = error instanceof Error ? explain(error, reasons) : {};
  return (
    <div className="notice" role="alert">
      {children}
      {reason && <small>{reason}</small>}
      {english && <small lang="en">{english}</small>}
    </div>
  );
}
