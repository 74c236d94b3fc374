import type { ReactNode } from 'react';
import { explain, useReasons } from '../text/reasons';

export default function Reason({ error }: { error: Error }): ReactNode {
  const { reason, english } = explain(error, useReasons());
  return (
    <>
      {reason && <small>{reason}</small>}
      {english && <small lang="en">{english}</small>}
    </>
  );
}
