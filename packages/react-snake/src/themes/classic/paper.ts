import type { Sprite, Theme } from '../theme';
import { SQUARE, TILES } from '../tiles';

const CHANNELS = [0, 64, 128, 192, 255];

/** A square in each mix of the channels but the first, black, and the last, white. The outline shows pale ones. */
const squares = (): Sprite[] =>
  CHANNELS.flatMap((red) =>
    CHANNELS.flatMap((green) => CHANNELS.map((blue) => `rgb(${red},${green},${blue})`)),
  )
    .slice(1, -1)
    .map((color) => [
      { path: SQUARE, color: 'body' },
      { path: 'M2 2h20v20H2z', color },
    ]);

const paper = (): Theme => ({
  colors: {
    field: '#fff',
    body: '#000',
    food: '#c00040',
    frame: '#f1f1f1',
    wall: '#808080',
    over: 'rgb(205,92,92)',
    won: 'rgb(0,0,205)',
  },
  radius: 0,
  art: { ...TILES, foods: squares(), segment: [{ path: SQUARE }], head: [{ path: SQUARE }] },
});

/** Black squares on white, and food in 123 colours. */
export const paperLook: Theme = /* @__PURE__ */ paper();
