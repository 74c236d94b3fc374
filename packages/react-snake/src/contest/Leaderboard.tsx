import { type ReactNode, useRef } from 'react';
import { formatNumber } from '../locales/fill';
import { Shell } from '../parts/Shell';
import type { Look } from '../render/renderer';
import type { Table } from './protocol';
import type { Words } from './strings';

interface LeaderboardProps {
  table: Table;
  title: string;
  words: Words;
  look: Look;
}

/** The top ten in a box of the game's look, and below them the player, at whatever place. */
export function Leaderboard({ table: { top, own }, title, words, look }: LeaderboardProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const rows = own && !top.some(({ you }) => you) ? [...top, { ...own, name: words.you, you: true }] : top;
  return (
    <Shell
      root={root}
      look={look}
      width={1}
      height={1}
      lang={words.lang}
      aria-label={title}
      data-snake-leaderboard=""
    >
      <div className="sk-ranking" data-part="leaderboard" dir="auto">
        <div className="sk-heading">{title}</div>
        {!rows.length && <div className="sk-text">{words.noScores}</div>}
        <div className="sk-rows" role="list">
          {rows.map(({ rank, name, score, you }, place) => (
            <div key={place} className="sk-row" role="listitem" data-part="row" aria-current={you}>
              <span className="sk-place">{formatNumber(rank, words.lang)}</span>{' '}
              <span className="sk-who">
                <bdi translate="no">{name || words.hiddenName}</bdi>
              </span>{' '}
              <span className="sk-points">{formatNumber(score, words.lang)}</span>
            </div>
          ))}
        </div>
      </div>
    </Shell>
  );
}
