import type { Theme } from './theme';

const SHADE = 'color-mix(in srgb,own 66%,#024)';
const PALE = 'color-mix(in srgb,own 45%,white)';
const DEEP = '#05283d';
const EYES = 'M7 12h.01m10 0h.01';
const CORAL = 'M12 21V11m0 6q-7 0-7-8m7 5q7 0 7-8m-7 5L9 4m3 7l3-6';

/** A finned eel that hunts fish over the sea bed: shallows by day, the deep by night. */
export const reef: Theme = {
  colors: {
    field: 'light-dark(#a5e6ea, #0a3a58)',
    body: 'light-dark(#6d48d6, #ffd84d)',
    food: 'light-dark(#d64a00, #ff8038)',
    wall: 'light-dark(#e04b76, #f0688c)',
    danger: 'light-dark(#26734d, #8de8a0)',
    fog: '#03131f',
    seat1: 'light-dark(#0b7fc2, #7fd4ff)',
    seat2: 'light-dark(#b8860b, #c9a4ff)',
    seat3: 'light-dark(#128a62, #6fe8b8)',
    frame: 'light-dark(#fdf3dc, #052033)',
    text: 'light-dark(#0a3a58, #dcf5ff)',
  },
  radius: 22,
  art: {
    checker: 'color-mix(in srgb,field 95%,#08a)',
    floor: [{ path: 'M0 12q6-5 12 0t12 0', line: 1.2, color: 'color-mix(in srgb,field 88%,#dff)' }],
    wall: [
      { path: 'M5 5h14v14H5zm0 7h14', line: 9, color: SHADE },
      { path: CORAL, line: 3.2, color: PALE },
    ],
    sealed: [{ path: 'M7 14a3 3 0 1 0 .01 0M16 5a2 2 0 1 0 .01 0', line: 1, color: PALE }],
    foods: [
      [
        { path: 'M15 12l8-6q-2 6 0 12zM7 7q4-5 7 1zm1 10q3 4 5-1z', color: SHADE },
        { path: 'M1 12c4-8 14-8 18 0-4 8-14 8-18 0' },
        { path: 'M9 7q2 5 0 10m5-9q1.2 4 0 8', line: 1.8, color: 'white' },
        { path: 'M5.5 11h.01', line: 2.2, color: DEEP },
      ],
      [
        { path: 'M12 3.5l2.3 6.3 6.5.2-5 4.2 1.7 6.3L12 16.8l-5.5 3.7 1.7-6.3-5-4.2 6.5-.2z', line: 3.5 },
        { path: 'M12 13h.01', line: 8 },
        { path: 'M12 8h.01M16.5 11.5h.01M15 17h.01M9 17h.01M7.5 11.5h.01M12 13h.01', line: 1.6, color: PALE },
      ],
    ],
    tube: [
      { width: 18, color: 'color-mix(in srgb,own 42%,transparent)' },
      { width: 13.5, color: SHADE, drop: 0.7 },
      { width: 13, drop: -0.5 },
    ],
    segment: [{ path: 'M10 6h.01M14.5 11h.01M10 16.5h.01', line: 2.6, color: PALE }],
    head: [
      { path: EYES, line: 9.5, color: SHADE },
      { path: EYES, line: 8, color: 'white' },
    ],
    pupils: [{ path: EYES, line: 4.4, color: DEEP }],
    dazed: [{ path: 'M5 10l4 4m0-4l-4 4m10-4l4 4m0-4l-4 4', line: 1.4, color: DEEP }],
    spark: [
      { path: 'M12 12h.01', line: 8, color: '#fff5' },
      { path: 'M12 8a4 4 0 1 0 .01 0', line: 1, color: 'white' },
    ],
  },
};
