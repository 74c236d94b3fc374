import type { ReactNode } from 'react';
import { replayLinks } from '../model/replay/links';
import type { Score } from '../model/scores';
import type { Setup } from '../model/setup';
import { useText } from '../text/useText';
import { GHOST, Icon, PLAY } from '../ui/Icon';

export default function ScoreTable({
  label,
  scores,
  setup,
}: {
  label: string;
  scores: Score[];
  setup: Setup;
}): ReactNode {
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
