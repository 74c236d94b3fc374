import type { Art } from '../themes/theme';

const SHADE = 'color-mix(in srgb,own 68%,#001)';
const SHINE = 'color-mix(in srgb,own 80%,#fff)';
const INK = '#123';

/** A line of almost no length, such as `M8 9h.01`, is a dot. */
export const DEFAULT_ART: Art = {
  checker: 'color-mix(in srgb,field 92%,wall)',
  floor: [],
  wall: [
    { path: 'M5 5h14v14H5z', line: 8, color: SHADE },
    { path: 'M5 5h14v11H5z', line: 8 },
    { path: 'M5 5h14v11H5z' },
    { path: 'M5 8V5h6', line: 2, color: SHINE },
  ],
  brittle: [
    { path: 'M5 5h14v14H5z', line: 7 },
    { path: 'M5 5h14v14H5z', line: 4, color: SHINE },
    { path: 'M5 5h14v14H5z', color: SHINE },
    { path: 'M14 2l-4 7 4 5-3 8M10 9l-8 3m12 2l8-2', line: 1.5, color: 'field' },
  ],
  sealed: [{ path: 'M0 12L12 0M0 24L24 0M12 24l12-12', line: 1 }],
  portal: [
    { path: 'M12 12h.01', line: 23 },
    { path: 'M12 12h.01', line: 19, color: SHINE },
    { path: 'M12 12h.01', line: 17, color: 'field' },
  ],
  pairs: ['danger', 'prize', 'body', 'food'],
  letter: '#fff',
  foods: [
    [
      { path: 'M12 21h.01m-4 0h8', line: 4, color: '#0002' },
      { path: 'M12 7C2 2 0 14 7 21q2 2 5 1 3 1 5-1C24 14 22 2 12 7', color: SHADE },
      { path: 'M12 7C2 2 0 14 7 19q5 3 10-1C23 12 21 2 12 7' },
      { path: 'M6.5 12q0-2 2-3', line: 2, color: '#fff9' },
      { path: 'M12 7q0-3-1-4', line: 1.5, color: '#853' },
      { path: 'M12 5q1-5 7-4-1 5-7 4', color: '#3a4' },
    ],
  ],
  item: [{}],
  tube: [
    { width: 16.5, color: SHADE, drop: 1 },
    { width: 15.5, drop: -0.7 },
    { width: 4, color: SHINE, drop: -3.5 },
  ],
  segment: [],
  marks: [
    [],
    [{ path: 'M7 12h10', line: 3, color: 'field' }],
    [{ path: 'M12 12h.01', line: 7, color: 'field' }],
    [{ path: 'M8 14l4-5 4 5', line: 2.5, color: 'field' }],
  ],
  added: [{ path: 'M12 4v16', line: 2, color: 'field' }],
  tongue: [{ path: 'M12 9V2l-2-3m2 3l2-3', line: 1.5, color: 'food' }],
  head: [
    { path: 'M7 13h.01M17 13h.01', line: 12 },
    { path: 'M7 13h.01M17 13h.01', line: 9, color: '#fff' },
    { path: 'M10 5h.01M14 5h.01', line: 1.5, color: SHADE },
  ],
  mouth: [
    { path: 'M3 8a9.5 9.5 0 0 1 18 0q-9 3-18 0', color: INK },
    { path: 'M7 9l2-4 1 4h4l1-4 2 4', color: '#fff' },
  ],
  pupils: [{ path: 'M7 13h.01M17 13h.01', line: 5, color: INK }],
  dazed: [{ path: 'M5 11l4 4m0-4l-4 4M15 11l4 4m0-4l-4 4', line: 1.5, color: INK }],
  spark: [{ path: 'M12 10v4', line: 5 }],
};
