import type { Sprite, Theme } from './theme';

const HAZE = 'color-mix(in srgb,own 14%,transparent)';
const GLOW = 'color-mix(in srgb,own 30%,transparent)';
const HOT = 'color-mix(in srgb,own 30%,white)';

/** A glass tube bent along a path. */
const sign = (path: string): Sprite => [
  { path, line: 7, color: HAZE },
  { path, line: 4.4, color: GLOW },
  { path, line: 2.2 },
  { path, line: 0.8, color: HOT },
];

const create = (): Theme => ({
  colors: {
    field: '#0d0524',
    body: '#14e6ff',
    food: '#ff3fa4',
    wall: '#7b4dff',
    danger: '#a6ff2e',
    prize: '#ffdf3d',
    fog: '#020008',
    seat1: '#ffa22e',
    seat2: '#5dff8f',
    seat3: '#d78bff',
    frame: '#1c0b40',
    text: '#f3e9ff',
    score: '#14e6ff',
    over: '#ff5fb4',
    won: '#ffdf3d',
    accent: '#ff3fa4',
  },
  radius: 10,
  art: {
    checker: 'field',
    floor: [{ path: 'M0 0h24v24H0zM.4.4v23.2h23.2V.4z', color: 'color-mix(in srgb,own 22%,field)' }],
    wall: [{ path: 'M4 4h16v16H4z', color: GLOW }, ...sign('M4 4h16v16H4z')],
    brittle: sign('M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5M12 12h.01'),
    portal: [{ path: 'M12 12h.01', line: 18, color: 'field' }, ...sign('M12 3a9 9 0 1 0 .01 0')],
    pairs: ['prize', 'danger', 'food', 'body'],
    letter: HOT,
    foods: [
      sign('M12 19.5C-2 10 8 1 12 8c4-7 14 2 0 11.5z'),
      sign('M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6-4.5-4.2 6-.7z'),
      sign('M8 5h8l4.5 5L12 20 3.5 10zM4 10h16'),
    ],
    item: [{ line: 3, color: GLOW }, {}],
    tube: [
      { width: 18, color: HAZE },
      { width: 16, color: GLOW },
      { width: 13.5 },
      { width: 12, color: HOT },
      { width: 10.5 },
      { width: 9, color: 'color-mix(in srgb,own 40%,field)' },
      { width: 6, color: 'color-mix(in srgb,own 24%,field)' },
    ],
    segment: [],
    marks: [
      [],
      [{ path: 'M8 12h8', line: 2, color: HOT }],
      [{ path: 'M12 12h.01', line: 4.5, color: HOT }],
      [{ path: 'M9 14l3-4 3 4', line: 1.8, color: HOT }],
    ],
    added: [{ path: 'M12 6v12', line: 1.4, color: HOT }],
    head: [],
    mouth: [
      { path: 'M12 11L5 2q7-3 14 0z', color: 'field' },
      { path: 'M6 4.5l6 6.5 6-6.5', line: 1.6, color: HOT },
    ],
    pupils: [{ path: 'M8.8 12v2m6.4-2v2', line: 2.8, color: 'white' }],
    dazed: [{ path: 'M7.5 10.5l3 3m0-3l-3 3m6-3l3 3m0-3l-3 3', line: 1.2, color: 'white' }],
    spark: [
      { path: 'M12 9v6', line: 4.5, color: GLOW },
      { path: 'M12 9v6', line: 1.8, color: HOT },
    ],
  },
});

/** Glowing tubes on a night grid. */
export const neon: Theme = /* @__PURE__ */ create();
