import { ofType, refuse } from '@snakekit/core/checks';
import { DateTime, IANAZone, type Zone } from 'luxon';
import type { Standing } from '../protocol';

/** Times are in milliseconds since 1970. */
export interface Calendar {
  opens: number | undefined;
  closes: number | undefined;
  zone: Zone | string;
}

type Given = Record<'opens' | 'closes' | 'timeZone', unknown>;

const TIME_OF_DAY = /T\d\d/i;
const OFFSET = /T.*(Z|[+-]\d\d(:?\d\d)?)$/i;

function checkTime(value: unknown, field: string, zone: string | undefined): DateTime | undefined {
  if (value === undefined) return;
  const text = ofType<string>('string')(value, field).trim().replace(' ', 'T');
  const time = DateTime.fromISO(text, { zone, setZone: true });
  // A date alone could mean either end of that day.
  if (!time.isValid || !TIME_OF_DAY.test(text)) {
    refuse(field, 'a date and a time, such as "2027-03-01T09:00+01:00"', value);
  }
  if (!zone && !OFFSET.test(text)) {
    refuse(field, 'a time with an offset, such as "2027-03-01T09:00+01:00", unless timeZone is set', value);
  }
  return time;
}

export function checkCalendar(given: Given): Calendar {
  const { timeZone } = given;
  if (timeZone !== undefined && (typeof timeZone !== 'string' || !IANAZone.isValidZone(timeZone))) {
    refuse('settings.timeZone', 'the name of a time zone, such as "Europe/Berlin"', timeZone);
  }
  const opens = checkTime(given.opens, 'settings.opens', timeZone);
  const closes = checkTime(given.closes, 'settings.closes', timeZone);
  if (opens && closes && closes <= opens) refuse('settings.closes', 'later than opens', given.closes);
  return {
    opens: opens?.toMillis(),
    closes: closes?.toMillis(),
    zone: timeZone ?? (opens ?? closes)?.zone ?? 'utc',
  };
}

export function phaseAt({ opens = -Infinity, closes = Infinity }: Calendar, now: number): Standing['phase'] {
  if (now < opens) return 'soon';
  return now < closes ? 'open' : 'closed';
}

export const nextMidnight = ({ zone }: Calendar, now: number): number =>
  DateTime.fromMillis(now, { zone }).endOf('day').toMillis() + 1;
