import { type ReactNode, useSyncExternalStore } from 'react';
import { linkTo } from '../model/route';
import { dayOf, daysBefore, savedDays, streakOf } from '../model/saved';
import { useStored } from '../model/store';
import { useText } from '../text/useText';

const WEEK = [6, 5, 4, 3, 2, 1, 0];

/** An installed app stays open for days, so the date is read again whenever the player comes back. */
function onReturn(listener: () => void): () => void {
  addEventListener('focus', listener);
  return () => removeEventListener('focus', listener);
}

export const useToday = (): string => useSyncExternalStore(onReturn, () => dayOf(Date.now()));

/** The way into today's challenge, with the last week as a row of cells. */
export function Daily(): ReactNode {
  const text = useText();
  const today = useToday();
  const days = useStored(savedDays).data;
  return (
    <a className="daily" href={linkTo('play', { daily: today })}>
      <span className="daily-date" aria-hidden>
        {Number(today.slice(8))}
      </span>
      <span>
        <b>{text.daily}</b> <small>{text.streak(streakOf(days, today))}</small>
      </span>
      <span className="week" aria-hidden>
        {WEEK.map((ago) => (
          <i key={ago} data-played={days.includes(daysBefore(today, ago))} />
        ))}
      </span>
    </a>
  );
}
