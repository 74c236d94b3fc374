import type { Theme } from './theme';

const SHADE = 'color-mix(in srgb,own 72%,#503)';
const EYES = 'M7 12.5h.01m10 0h.01';
const COCOA = '#4a2130';

/** A striped jelly snake among doughnuts, lollipops and chocolate. */
export const candy: Theme = {
  colors: {
    field: '#ffe6ef',
    body: '#089688',
    food: '#ee3380',
    wall: '#7d4a35',
    danger: '#7038d6',
    fog: '#4a2140',
    seat1: '#ff8a3d',
    seat2: '#9a6bff',
    seat3: '#3d9bff',
    frame: '#fff8f0',
    text: '#5c2340',
    accent: '#d61f6e',
    score: '#c2185f',
  },
  radius: 26,
  art: {
    checker: 'color-mix(in srgb,field 93%,food)',
    wall: [
      { path: 'M.5.5h23v23H.5z' },
      { path: 'M.5 23.5l4-4h15v-15l4-4v23z', color: 'color-mix(in srgb,own 72%,black)' },
      { path: 'M.5.5h23l-4 4h-15v15l-4 4z', color: 'color-mix(in srgb,own 78%,white)' },
    ],
    foods: [
      [
        { path: 'M12 5.5a7 7 0 1 0 .01 0', line: 7.5, color: '#dc9a55' },
        { path: 'M12 5a6.6 6.4 0 1 0 .01 0', line: 6 },
        { path: 'M8 6l2-1m6 2l1 1.5M5 12v1.5m12 2l-1.5 1M9 17l1.5.5', line: 1.3, color: 'white' },
      ],
      [
        { path: 'M13 13l8 8', line: 2.4, color: '#c99568' },
        { path: 'M10.5 10.5h.01', line: 18.5 },
        { path: 'M10 10.5a1.5 1.5 0 0 1 3 0 3 3 0 0 1-6.5 0 4.8 4.8 0 0 1 9.7-1', line: 1.7, color: 'white' },
      ],
      [
        { path: 'M12 12L2 15l7 7zl3-10 7 7z', line: 1.5, color: SHADE },
        { path: 'M11 13l2-2', line: 13 },
        { path: 'M7.5 11l5.5 5.5m-2-9l5.5 5.5', line: 1.8, color: 'white' },
      ],
    ],
    tube: [
      { width: 16.5, color: SHADE, drop: 1 },
      { width: 16.5, drop: -0.8 },
    ],
    segment: [{ path: 'M3.8 11l16.4-6v7L3.8 18z', color: 'color-mix(in srgb,own 22%,white)' }],
    marks: [
      [],
      [{ path: 'M8 12h8', line: 3, color: COCOA }],
      [{ path: 'M12 12h.01', line: 6, color: COCOA }],
      [{ path: 'M8.5 14l3.5-4 3.5 4', line: 2.4, color: COCOA }],
    ],
    added: [{ path: 'M12 5v14', line: 2, color: COCOA }],
    head: [
      { path: 'M4.5 8.5h.01m15 0h.01', line: 3.8, color: '#ff9fc0' },
      { path: EYES, line: 8.5, color: 'white' },
    ],
    pupils: [
      { path: EYES, line: 5.5, color: COCOA },
      { path: 'M6.2 11.6h.01m10 0h.01', line: 1.8, color: 'white' },
    ],
    dazed: [{ path: 'M5 11l3.5 1.5L5 14m14-3l-3.5 1.5L19 14', line: 1.4, color: COCOA }],
    spark: [{ path: 'M12 17C3 11 9 5 12 9.5 15 5 21 11 12 17' }],
  },
};
