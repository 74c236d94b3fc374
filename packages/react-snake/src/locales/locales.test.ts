// @vitest-environment node
import * as modes from '@snakekit/core/modes';
import { describe, expect, test } from 'vitest';
import { englishCampaign } from '../campaign/strings';
import { englishContest } from '../contest/strings';
import { checkOptions } from '../runtime/checkOptions';
import * as locales from '.';
import { fill } from './fill';

const { en, zhHans, zhHant, ...others } = locales;
const ENGLISH = { ...en, ...englishCampaign, ...englishContest };
const marksIn = (text) => (text.other ?? text).match?.(/{\w+}/g)?.sort() ?? [];

describe.each(Object.entries({ zhHans, zhHant, ...others }))('%s', (_, locale) => {
  test('has every text, with the same marks as in English', () => {
    const marksOf = (texts) => Object.keys(ENGLISH).map((name) => [name, marksIn(texts[name])]);
    expect(marksOf(locale)).toEqual(marksOf(ENGLISH));
    expect(checkOptions({ locale }).fault).toBeUndefined();
  });
});

// The modes hold their own Chinese.
test.each(Object.entries(others))('%s translates all that the modes say, and nothing else', (_, locale) => {
  const named = (table, field) =>
    Object.values(modes).flatMap((mode) =>
      Object.keys(mode[table] ?? {}).filter((name) => mode[table][name][field]),
    );
  const keys = (table) => new Set(Object.keys(locale[table]));
  expect(keys('things')).toEqual(new Set([...Object.keys(en.things), ...named('things', 'label')]));
  expect(keys('events')).toEqual(new Set(named('events', 'text')));
  expect([keys('modeTitles'), keys('modeLines')]).toEqual(Array(2).fill(new Set(Object.keys(modes))));
});

test('plurals and numbers follow the language', () => {
  const { ar, de, fr } = others;
  expect([1, 1500].map((n) => fill(de.toScore, { n }, de.lang))).toEqual([
    'Hol 1 Punkt, um zu gewinnen.',
    'Hol 1.500 Punkte, um zu gewinnen.',
  ]);
  expect(fill(fr.movesMeasure, { n: 0 }, fr.lang)).toBe('0 coup');
  expect([2, 3, 11].map((n) => fill(ar.toTime, { n }, ar.lang).match(/ث\S+/)[0])).toEqual([
    'ثانيتان.',
    'ثوانٍ.',
    'ثانية.',
  ]);
});
