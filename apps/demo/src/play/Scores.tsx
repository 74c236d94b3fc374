import type { ReactNode } from 'react';
import { useStored } from '../shell/store';
import { useText } from '../text/useText';
import { GHOST, Icon, PLAY } from '../ui/Icon';
import { replayLinks } from './links';
import { savedScores, type Score, tableOf } from './saved';
import type { Setup } from './setup';

function Table({ label, scores, setup }: { label: string; scores: Score[]; setup: Setup }): ReactNode {
  const text = useText();
  return (
    <ol aria-label={label}>
      {scores.map(({ score, at, replay }, place) => (
        <li key={place}>
          <b>{score}</b>
          <span className="score-bar" aria-hidden>
            <i style={{ width: `${(100 * score) / scores[0]!.score}%` }} />
          </span>
          <time>{new Date(at).toLocaleDateString(text.language, { month: 'short', day: 'numeric' })}</time>
          {replay && (
            <a
              className="tool"
              href={replayLinks(replay, setup).watch}
              title={text.watch}
              aria-label={`${text.watch}: ${score}`}
            >
              <Icon path={PLAY} />
            </a>
          )}
          {replay && setup.players === 'solo' && (
            <a
              className="tool"
              href={replayLinks(replay, setup).race}
              title={text.race}
              aria-label={`${text.race}: ${score}`}
            >
              <Icon path={GHOST} />
            </a>
          )}
        </li>
      ))}
    </ol>
  );
}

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
      {realTime && <Table label={text.scores} scores={realTime} setup={setup} />}
      {turnBased && <h3 className="eyebrow">{text.turnBased}</h3>}
      {turnBased && <Table label={text.turnBased} scores={turnBased} setup={setup} />}
      {!realTime && !turnBased && (
        <p className="empty">{ranking === undefined ? text.unranked : text.noScores}</p>
      )}
    </section>
  );
}
