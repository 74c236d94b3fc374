import type { Art, Sprite } from '../themes/theme';
import type { GameArt } from './art';
import type { Brush } from './canvas/brush';

const SHADE = 'color-mix(in srgb,own 68%,#012)';
const SHINE = 'color-mix(in srgb,own 80%,#fff)';
const INK = '#123';

// A line of almost no length is a dot.
const DOT = 'M12 12h.01';
/** Two discs. Filling them is cheaper than drawing dots, and they are drawn on every frame. */
const eyes = (radius: number): string =>
  [6, 18].map((x) => `M${x} ${13 - radius}a${radius} ${radius} 0 1 0 .01 0`).join('');
const BLOCK = 'M5 5h14v11H5zm0 6h14';

export const DEFAULT_ART: Art = {
  checker: 'color-mix(in srgb,field 91%,wall)',
  floor: [],
  wall: [
    { path: 'M5 19h14', line: 9, color: SHADE },
    { path: BLOCK, line: 9 },
    { path: 'M5 8V5h6', line: 2, color: SHINE },
  ],
  brittle: [
    { path: 'M5 19h14', line: 8 },
    { path: BLOCK, line: 8, color: SHINE },
    { path: 'M14 1l-4 8 4 5-3 9M10 9l-9 3m13 2l9-2', line: 1.5, color: 'field' },
  ],
  sealed: [{ path: 'M0 12L12 0M0 24L24 0M12 24l12-12', line: 1 }],
  portal: [
    { path: DOT, line: 23 },
    { path: DOT, line: 20, color: SHINE },
    { path: DOT, line: 17, color: INK },
  ],
  cut: [
    { path: 'M3 3h18', line: 6, color: SHADE },
    { path: 'M3 3h18', line: 3.5 },
  ],
  things: {},
  pairs: ['danger', 'prize', 'body', 'food'],
  letter: '#fff',
  foods: [
    [
      { path: 'M12 7C2 2 0 14 7 21q2 2 5 1 3 1 5-1C24 14 22 2 12 7', color: SHADE },
      { path: 'M12 7C2 2 0 14 7 19q5 3 10-1C23 12 21 2 12 7' },
      { path: 'M5.5 12q0-4 4-4-2 2-2 4.5-1 1.5-2-.5', color: '#fff9' },
      { path: 'M11 8L9 2h2l1 3q1-5 7-4-1 5-6 4v3', color: '#293' },
    ],
  ],
  item: [{ line: 2, color: SHADE }, {}],
  tube: [
    { width: 16, color: SHADE, drop: 1.1 },
    { width: 16, drop: -1 },
  ],
  segment: [{ path: 'M12 6l4.5 6-4.5 6-4.5-6', color: SHINE }],
  marks: [
    [],
    [{ path: 'M7 12h10', line: 3, color: 'field' }],
    [{ path: DOT, line: 7, color: 'field' }],
    [{ path: 'M8 14l4-5 4 5', line: 3, color: 'field' }],
  ],
  added: [{ path: 'M12 4v16', line: 2, color: 'field' }],
  head: [
    { path: /* @__PURE__ */ eyes(5.75), color: SHADE },
    { path: /* @__PURE__ */ eyes(4.75), color: '#fff' },
  ],
  mouth: [
    { path: 'M3 9C4-1 20-1 21 9q-9-2-18 0', color: INK },
    { path: 'M12 8V4l-2-3m2 3l2-3', line: 2, color: '#f67' },
  ],
  pupils: [{ path: /* @__PURE__ */ eyes(2.5), color: INK }],
  dazed: [{ path: 'M4 11l4 4m0-4l-4 4m12-4l4 4m0-4l-4 4', line: 1.5, color: INK }],
  spark: [{ path: 'M12 10v4', line: 5 }],
};

/** White with a dark outline, which reads on any colour. */
export const labelSprite = (text: string, size: number): Sprite => [
  { text, size, line: 3, color: '#123' },
  { text, size, color: '#fff' },
];

/** Cells of fewer pixels than this get no pattern on the floor or the snake, which could not be seen. */
const PLAIN_BELOW = 6;

export function artAtSize(art: GameArt, { cellPixels }: Brush): GameArt {
  if (cellPixels >= PLAIN_BELOW) return art;
  return { ...art, checker: 'field', floor: [], segment: art.tube.length ? [] : art.segment };
}
