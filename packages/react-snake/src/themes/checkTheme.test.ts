import { expect, test } from 'vitest';
import * as presets from '../presets';
import { checkTheme } from './checkTheme';
import { themes } from './index';

test('every built-in theme passes, and so do pictures', () => {
  const pictured = {
    art: {
      head: [{ image: { src: '/mascot.svg', width: 9, height: 9 }, upright: true }],
      things: { bean: [{ text: '☕', size: 20 }], poison: [{ color: 'danger' }] },
      backdrop: { image: '/logo.png', size: 0.5, opacity: 0.2 },
      wall: undefined,
    },
  };
  for (const theme of [
    {},
    pictured,
    ...Object.values(themes),
    ...Object.values(presets).map((each) => each.theme),
  ])
    expect(() => checkTheme(theme)).not.toThrow();
});

test.each([
  ['theme', []],
  ['theme.colours', { colours: {} }],
  ['theme.constructor', { constructor: 1 }],
  ['theme.colors.body', { colors: { body: 7 } }],
  ['theme.radius', { radius: '8px' }],
  ['theme.art', { art: null }],
  ['theme.art.head', { art: { head: '/mascot.png' } }],
  ['theme.art.foods[0]', { art: { foods: [{ path: 'M0 0h9v9' }] } }],
  ['theme.art.foods[0][0]', { art: { foods: [[{ color: 'red' }]] } }],
  ['theme.art.foods[0][0].fill', { art: { foods: [[{ path: 'M0 0h9v9', fill: 'red' }]] } }],
  ['theme.art.wall[0].path', { art: { wall: [{ path: '<svg viewBox="0 0 9 9">' }] } }],
  ['theme.art.wall[0].path', { art: { wall: [{ path: 'L9 9' }] } }],
  ['theme.art.wall[0].color', { art: { wall: [{ path: 'M0 0h9v9', color: 'var(--brand)' }] } }],
  ['theme.art.things.cake[0].image', { art: { things: { cake: [{ image: { default: '/cake.png' } }] } } }],
  ['theme.art.tube[0]', { art: { tube: [{ color: 'red' }] } }],
  ['theme.art.backdrop', { art: { backdrop: '/logo.png' } }],
  ['theme.art.backdrop', { art: { backdrop: { opacity: 0.5 } } }],
])('a bad %s is named', (field, theme) => {
  expect(() => checkTheme(theme)).toThrow(`${field} must be`);
});
