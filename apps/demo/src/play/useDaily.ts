import type { Status } from '@snakekit/react-snake';
import { useEffect, useState } from 'react';
import { linkTo, redirect } from '../model/route';
import { useToday } from './useToday';

/**
 * A page that showed today's challenge moves on to the next at midnight. A game that is under way then is played to
 * its end, counts for the day on which it began, and shows its result first.
 */
export function useDaily(day: string | undefined) {
  const today = useToday();
  const [isCurrent, setCurrent] = useState(false);
  if (day === today && !isCurrent) setCurrent(true);
  const isOutdated = isCurrent && day !== today;
  const [game, setGame] = useState<'none' | 'underWay' | 'endedLate'>('none');

  useEffect(() => {
    if (isOutdated && game === 'none') redirect(linkTo('play', { daily: today }));
  }, [isOutdated, game, today]);

  function follow(status: Status): void {
    if (status === 'ready') setGame('none');
    else if (status === 'over' || status === 'won') setGame(isOutdated ? 'endedLate' : 'none');
    else setGame((before) => (before === 'endedLate' ? 'none' : 'underWay'));
  }

  return { earnsStreak: isCurrent, follow };
}
