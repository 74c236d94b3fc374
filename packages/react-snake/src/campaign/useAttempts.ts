import { useView } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { hasEnded } from '../runtime/state';
import { useEnclosingCampaign } from './context';

/** Tells the campaign and the host when an attempt begins and ends. The game calls the host, so a throw is safe. */
export function useAttempts(): void {
  const { runtime } = useView();
  const { props, stage, beginAttempt, endAttempt } = useEnclosingCampaign();
  const { onStageStart, onStageEnd, onComplete } = props;

  useBeforePaint(() =>
    runtime.store.subscribe(({ status, round, result }, before) => {
      if (status === 'playing' && round !== before.round) {
        beginAttempt();
        if (onStageStart) runtime.callHost(() => onStageStart(stage));
      }
      if (!hasEnded(status) || result === before.result) return;
      const verdict = endAttempt(result!);
      if (onStageEnd) runtime.callHost(() => onStageEnd(verdict.result));
      if (onComplete && verdict.completion) runtime.callHost(() => onComplete(verdict.completion!));
    }),
  );
}
