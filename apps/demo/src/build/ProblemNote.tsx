import type { ReactNode } from 'react';
import { explain, useReasons } from '../text/reasons';
import { Problem } from './problem';
import { useBuildText } from './text';

export function ProblemNote({ id, problem }: { id?: string; problem: Error | undefined }): ReactNode {
  const { problems } = useBuildText();
  const reasons = useReasons();
  if (!problem) return;
  const { reason, english } =
    problem instanceof Problem
      ? { reason: problem.wording(problems), english: '' }
      : explain(problem, reasons);
  return (
    <p id={id} className="problem" role="alert">
      {reason}
      {english && <span lang="en">{english}</span>}
    </p>
  );
}
