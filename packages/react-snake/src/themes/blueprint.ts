import type { Theme } from './theme';

const WASH = 'color-mix(in srgb,own 20%,field)';
const EYES = 'M7.5 12h.01m9 0h.01';

/** A draughtsman's drawing: white lines on blue squared paper. */
export const blueprint: Theme = {
  colors: {
    field: '#17509e',
    body: '#fff',
    food: '#ffd95a',
    wall: '#b5d6ff',
    danger: '#ffa3a3',
    prize: '#8dffc0',
    fog: '#08203f',
    seat1: '#ffb877',
    seat2: '#8dffc0',
    seat3: '#f5b0ff',
    frame: '#0e356b',
    text: '#fff',
    score: '#ffd95a',
  },
  font: 'ui-monospace, Menlo, Consolas, monospace',
  radius: 2,
  art: {
    checker: 'field',
    floor: [
      { path: 'M12 0v24M0 12h24', line: 0.5, color: 'color-mix(in srgb,own 9%,field)' },
      { path: 'M0 0h24v24H0z', line: 0.7, color: WASH },
    ],
    wall: [
      { path: 'M1 1h22v22H1z', color: WASH },
      { path: 'M1 1h22v22H1z', line: 1.4 },
      { path: 'M1 8l7-7M1 15.5L15.5 1M1 23L23 1M8.5 23L23 8.5M16 23l7-7', line: 0.8 },
    ],
    brittle: [
      { path: 'M2 6V2h4m4 0h4m4 0h4v4m0 4v4m0 4v4h-4m-4 0h-4m-4 0H2v-4m0-4v-4M8 8l8 8m0-8l-8 8', line: 1.4 },
    ],
    sealed: [{ path: 'M6 6h.01M18 6h.01M6 18h.01M18 18h.01', line: 1.5 }],
    portal: [
      { path: 'M12 1l11 11-11 11L1 12z', line: 1.2 },
      { path: 'M12 12h.01', line: 19.5 },
      { path: 'M12 12h.01', line: 17, color: 'field' },
    ],
    pairs: ['prize', 'danger', 'food', 'body'],
    letter: 'own',
    foods: [
      [
        { path: 'M12 12V4a8 8 0 0 1 8 8H4a8 8 0 0 0 8 8z' },
        { path: 'M12 4a8 8 0 1 0 .01 0M12 1.5v21M1.5 12h21', line: 1.3 },
      ],
      [{ path: 'M7 3.5h10l5 8.5-5 8.5H7L2 12zM12 7.5a4.5 4.5 0 1 0 .01 0' }],
    ],
    item: [{}],
    tube: [{ width: 17 }, { width: 14.4, color: WASH }],
    segment: [{ path: 'M12 5v4m0 3v.01m0 3v4', line: 0.9 }],
    marks: [
      [],
      [{ path: 'M6 12h12', line: 2.4 }],
      [{ path: 'M12 12h.01', line: 7 }],
      [{ path: 'M7 15l5-7 5 7z' }],
    ],
    added: [{ path: 'M8.5 6v12m7-12v12', line: 1 }],
    head: [
      { path: EYES, line: 8 },
      { path: EYES, line: 6, color: 'field' },
    ],
    mouth: [
      { path: 'M12 9L5 2q7-3 14 0z', color: 'field' },
      { path: 'M6 3.5L12 9l6-5.5', line: 1.3 },
    ],
    pupils: [{ path: EYES, line: 3 }],
    dazed: [{ path: 'M5.5 10l4 4m0-4l-4 4m9-4l4 4m0-4l-4 4', line: 1 }],
    spark: [{ path: 'M12 8v8m-4-4h8', line: 1.4 }],
  },
};
