import type { ReactNode } from 'react';
import { linkTo } from '../model/route';
import { useStored } from '../model/store';
import { useText } from '../text/useText';
import { addDays, savedDays, savedUtcDays, streakOf } from './streak';
import { useToday } from './useToday';

const WEEK = [6, 5, 4, 3, 2, 1, 0];

/** The way into today's challenge, with the last week as a row of cells. */
export function Daily(): ReactNode {
  const text = useText();
  const today = useToday();
  const days = useStored(savedDays);
  const utcDays = useStored(savedUtcDays);
  const played = new Set([...utcDays, ...days]);
  return (
    <a className="daily" href={linkTo('play', { daily: today })}>
      <span className="daily-date" aria-hidden>
        {Number(today.slice(8))}
      </span>
      <span>
        <b>{text.daily}</b> <small>{text.streak(streakOf(days, utcDays))}</small>
      </span>
      <span className="week" aria-hidden>
        {WEEK.map((ago) => (
          <i key={ago} data-played={played.has(addDays(today, -ago))} />
        ))}
      </span>
    </a>
  );
}
