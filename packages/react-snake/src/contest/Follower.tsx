import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { useView } from '../hooks/context';
import { useBeforePaint } from '../hooks/useBeforePaint';
import { fill } from '../locales/fill';
import { hasEnded, isUnderWay } from '../runtime/state';
import type { Entrant } from './entrant';
import { troubleOf } from './notes';
import { useWords } from './strings';

interface FollowerProps {
  entrant: Entrant;
  onTurnBased(turnBased: boolean): void;
}

/** Ties the game around it to the contest, and tells a screen reader what the server has answered. */
export function Follower({ entrant, onTurnBased }: FollowerProps): ReactNode {
  const { runtime, state } = useView();
  const words = useWords();
  const contest = useStore(entrant.state);
  const { standing, voidGame } = contest;

  // Not on a render, which may never come for the last game of a page that is closing or starting again.
  useBeforePaint(
    () =>
      runtime.store.subscribe(({ status, result }, before) => {
        if (status === before.status && result === before.result) return;
        const id = String(runtime.game.rules.seed);
        if (hasEnded(status) && result?.replay) entrant.finish(id, result.replay);
        entrant.follow(isUnderWay(status) ? id : undefined, status === 'paused');
      }),
    [runtime, entrant],
  );
  useBeforePaint(() => onTurnBased(state.turnBased), [onTurnBased, state.turnBased]);
  useEffect(() => {
    if (voidGame) runtime.actions.pause();
  }, [runtime, voidGame]);
  useEffect(() => entrant.attach((error) => runtime.report(error)), [runtime, entrant]);

  const own = standing?.[state.turnBased ? 'turnBased' : 'timed'].own;
  const code = standing?.prize?.code;
  const facts = [
    own && fill(words.fact, { name: words.rank, value: own.rank }, words.lang),
    code && fill(words.fact, { name: words.yourPrize, value: code }),
  ];
  const news = troubleOf(words, contest) ?? (hasEnded(state.status) ? facts.filter(Boolean).join(' ') : '');
  return (
    <div className="sk-unseen" role="status">
      {state.status === 'playing' ? '' : news}
    </div>
  );
}
