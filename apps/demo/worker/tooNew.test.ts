import { expect, test } from 'vitest';
import { isTooNewFor } from './tooNew';

test.each([
  ['', []],
  ['#/play?v=1&preset=rush&modes=twin,fog&custom=8x8-2orfw59o', []],
  ['#/play?v=1&daily=2027-03-01', []],
  ['#/play?v=1&ghost=s1r2-q04ix', []],
  ['#/edit?v=1&level=2x2-4o', []],
  ['#/build?v=1&locale=zhHans&caption=a+prize', []],
  ['#/journey?v=1&stage=first', ['0.1']],
  ['#/play?v=1&modes=twin%2Cgates', ['0.1']],
  ['#/watch?v=1&theme=auto&replay=s2r2-q04ix', ['0.1']],
  ['#/edit?v=1&goal=eat-3&level=2x2-4o', ['0.1']],
  ['#/play?v=1&ghost=s3r2-q04ix', ['0.1', '0.2']],
  ['#/build?v=1&prize.code=BEAN20', ['0.1', '0.2']],
  ['#/build?v=1&locale=de', ['0.1', '0.2']],
])('%j is too new for %j', (hash, releases) => {
  expect(['0.1', '0.2'].filter((release) => isTooNewFor(release, hash))).toEqual(releases);
});
