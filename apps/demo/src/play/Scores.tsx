import type { ReactNode } from 'react';
import { savedScores, tableOf } from '../model/saved';
import type { Setup } from '../model/setup';
import { useStored } from '../model/store';
import { useText } from '../text/useText';
import { optional } from '../ui/optional';

const ScoreTable = optional(() => import('./ScoreTable'));

/** The best games under one set of rules. With no `ranking`, such games are not ranked. */
export function Scores({ ranking, setup }: { ranking: string | undefined; setup: Setup }): ReactNode {
  const text = useText();
  const tables = useStored(savedScores).data;
  const [realTime, turnBased] = [false, true].map((kind) =>
    ranking === undefined ? undefined : tables[tableOf(ranking, kind)],
  );
  return (
    <section className="scores">
      <h2 className="eyebrow">{text.scores}</h2>
      {realTime && <ScoreTable label={text.scores} scores={realTime} setup={setup} />}
      {turnBased && <h3 className="eyebrow">{text.turnBased}</h3>}
      {turnBased && <ScoreTable label={text.turnBased} scores={turnBased} setup={setup} />}
      {!realTime && !turnBased && (
        <p className="empty">{ranking === undefined ? text.unranked : text.noScores}</p>
      )}
    </section>
  );
}
