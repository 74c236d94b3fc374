import { afterEach, expect, test, vi } from 'vitest';
import { addDays, localDay, streakOf } from './streak';

afterEach(() => vi.unstubAllEnvs());

const ZONES = ['Pacific/Pago_Pago', 'America/Los_Angeles', 'UTC', 'Asia/Kolkata', 'Pacific/Kiritimati'];
const HOURS = [0, 9, 17, 23];
/** In the week in which Los Angeles changes its clocks. */
const at = (day, hour) => new Date(2027, 2, 11 + day, hour, 30);

test.each([
  [[], 0],
  [['2027-01-01'], 1],
  [['2026-12-30', '2026-12-31'], 2],
  [['2026-12-31', '2027-01-01', '2026-12-29'], 2],
  [['2026-12-30'], 0],
])('on 1 January, the days %j are a streak of %i', (days, streak) => {
  expect(streakOf(days, [], new Date(2027, 0, 1, 12))).toBe(streak);
});

test.each(ZONES)('in %s, a game on each day at any hour is a streak, which a missed day ends', (zone) => {
  vi.stubEnv('TZ', zone);
  const days = HOURS.map((hour, day) => localDay(at(day, hour)));
  expect(days).toEqual([0, 1, 2, 3].map((day) => addDays('2027-03-11', day)));
  expect(streakOf(days, [], at(4, 23))).toBe(4);
  expect(streakOf(days, [], at(5, 0))).toBe(0);
});

test.each(ZONES)('in %s, a streak of UTC days goes on with a game on the next day', (zone) => {
  vi.stubEnv('TZ', zone);
  for (const habit of HOURS) {
    const utcDays = [-3, -2, -1].map((day) => at(day, habit).toISOString().slice(0, 10));
    expect(streakOf([], utcDays, at(-1, 23))).toBe(3);
    for (const hour of HOURS) {
      expect(streakOf([], utcDays, at(0, hour))).toBe(3);
      // An evening's game in the west already bears today's date.
      const days = [localDay(at(0, hour)), localDay(at(1, hour))];
      expect(streakOf(days, utcDays, at(1, hour))).toBe(new Set([...utcDays, ...days]).size);
    }
    expect(streakOf([], utcDays, at(2, 0))).toBe(0);
  }
});
