import { expect, test } from 'vitest';
import { linkOf, valuesIn } from './link';

const paramsOf = (link) => Object.fromEntries(new URLSearchParams(link.split('?v=1&')[1]));

test('a seed in a link of release 0.1 is played by the rules of version 1', () => {
  expect(valuesIn(paramsOf('#/build?v=1&rules.seed=7'))).toEqual({ 'rules.seed': '7', 'rules.version': '1' });
});

test.each([{ 'rules.width': '9' }, { 'rules.seed': '7' }, { 'rules.seed': '7', 'rules.version': '1' }])(
  'a link gives back the settings that made it (%#)',
  (values) => expect(valuesIn(paramsOf(linkOf(values)))).toEqual(values),
);
