import type { Theme } from './theme';

const DOT = 'M12 12h.01';
const EYES = 'M7.5 11h.01m9 0h.01';

/** Flat, bright shapes on black, each told from the others by its outline alone. */
export const highContrast: Theme = {
  colors: {
    field: '#000',
    body: '#fff',
    food: '#ffe600',
    wall: '#4db8ff',
    danger: '#ff7ad9',
    prize: '#3dff8b',
    fog: '#222',
    seat1: '#ff9d3b',
    seat2: '#3dff8b',
    seat3: '#d3a6ff',
    frame: '#fff',
    text: '#000',
    accent: '#0030b8',
  },
  radius: 6,
  art: {
    checker: 'field',
    floor: [{ path: DOT, line: 2, color: '#666' }],
    wall: [{ path: 'M1 1h22v22H1z' }],
    brittle: [{ path: 'M2.5 2.5h19v19h-19zl19 19m0-19l-19 19', line: 2.5 }],
    portal: [
      { path: DOT, line: 24, color: 'field' },
      { path: DOT, line: 21 },
    ],
    pairs: ['danger', 'prize', 'food', 'body'],
    letter: 'field',
    foods: [[{ path: 'M12 1l11 11-11 11L1 12z' }]],
    item: [{}],
    tube: [{ width: 18, color: 'field' }, { width: 16.5 }],
    segment: [],
    head: [{ path: EYES, line: 7.5, color: 'field' }],
    mouth: [{ path: 'M12 8L5 2q7-3 14 0z', color: 'field' }],
    pupils: [{ path: EYES, line: 2.8 }],
    dazed: [{ path: 'M6 9.5l3 3m0-3l-3 3m9-3l3 3m0-3l-3 3', line: 1.2 }],
  },
};
