import type { Sprite, Theme } from '../theme';
import { SQUARE, TILES } from '../tiles';

/** At the default green, the outer square is rgb(0, 155, 0). */
const SEGMENT: Sprite = [
  { path: SQUARE, color: 'color-mix(in srgb,own 60.8%,#000)' },
  { path: 'M4.8 4.8h14.4v14.4H4.8z' },
];

const wormy = (): Theme => ({
  colors: {
    field: '#000',
    body: 'rgb(0,255,0)',
    food: 'rgb(255,0,0)',
    frame: '#181818',
    text: '#fff',
    wall: '#909090',
  },
  radius: 0,
  overScale: 2,
  art: {
    ...TILES,
    floor: [{ path: 'M0 0h24v1.5H1.5V24H0z', color: 'rgb(40,40,40)' }],
    foods: [[{ path: SQUARE }]],
    segment: SEGMENT,
    head: SEGMENT,
  },
});

/** Two greens on a black grid. */
export const wormyLook: Theme = /* @__PURE__ */ wormy();
