import type { ReactNode } from 'react';
import { savedScores, type Score, tableOf } from '../model/scores';
import type { Setup } from '../model/setup';
import { useStored } from '../model/store';
import { useText } from '../text/useText';
import { optional } from '../ui/optional';

const ScoreTable = optional(() => import('./ScoreTable'));

/** The best games under one set of rules. With no `ranking`, such games are not ranked. */
export function Scores({ ranking, setup }: { ranking: string | undefined; setup: Setup }): ReactNode {
  const text = useText();
  const tables = useStored(savedScores);
  const tableFor = (kind: boolean): Score[] =>
    ranking === undefined ? [] : (tables[tableOf(ranking, kind)] ?? []);
  const [realTime, turnBased] = [tableFor(false), tableFor(true)];
  return (
    <section className="scores">
      <h2 className="eyebrow">{text.scores}</h2>
      {realTime.length > 0 && <ScoreTable label={text.scores} scores={realTime} setup={setup} />}
      {turnBased.length > 0 && <h3 className="eyebrow">{text.turnBased}</h3>}
      {turnBased.length > 0 && <ScoreTable label={text.turnBased} scores={turnBased} setup={setup} />}
      {!realTime.length && !turnBased.length && (
        <p className="empty">{ranking === undefined ? text.unranked : text.noScores}</p>
      )}
    </section>
  );
}
