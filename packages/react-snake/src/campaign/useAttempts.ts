import { useEffect, useRef } from 'react';
import { useView } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { hasEnded, isUnderWay } from '../runtime/state';
import { useEnclosingCampaign } from './context';

/** Tells the campaign and the host when an attempt begins and ends. The game calls the host, so a throw is safe. */
export function useAttempts(): void {
  const { runtime } = useView();
  const { props, error, damage, beginAttempt, endAttempt, leaveAttempt } = useEnclosingCampaign();
  const { onStageStart, onStageEnd, onComplete } = props;

  useBeforePaint(() =>
    runtime.store.subscribe(({ status, round, result }, before) => {
      const isNewGame = round !== before.round;
      if (isUnderWay(status) && (isNewGame || !isUnderWay(before.status))) {
        const stage = beginAttempt(!isNewGame && hasEnded(before.status));
        // One that comes back paused began on an earlier visit.
        if (onStageStart && status === 'playing') runtime.callHost(() => onStageStart(stage));
      } else if (hasEnded(status) && !hasEnded(before.status)) {
        const verdict = endAttempt(result!);
        if (onStageEnd) runtime.callHost(() => onStageEnd(verdict.result));
        if (onComplete && verdict.completion) runtime.callHost(() => onComplete(verdict.completion!));
      } else if (status !== before.status && !isUnderWay(status)) leaveAttempt();
    }),
  );
  useReport(error);
  useReport(damage);
}

function useReport(error: Error | undefined): void {
  const { report } = useView().runtime;
  const told = useRef<Error>(undefined);
  useEffect(() => {
    if (error && error !== told.current) report(error);
    told.current = error;
  }, [error, report]);
}
