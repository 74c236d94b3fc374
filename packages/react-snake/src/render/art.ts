import type { Game } from '@snakekit/core';
import { checkPaint, checkThingSprite } from '../themes/checkTheme';
import type { Art, Sprite, Theme } from '../themes/theme';
import type { Brush } from './brush';
import { urlsIn } from './pictures';

const SHADE = 'color-mix(in srgb,own 68%,#012)';
const SHINE = 'color-mix(in srgb,own 80%,#fff)';
const RIM = 'color-mix(in srgb,own 48%,#210)';
const INK = '#123';

// A line of almost no length is a dot.
const DOT = 'M12 12h.01';
/** Two discs. Filling them is cheaper than drawing dots, and they are drawn on every frame. */
const eyes = (radius: number): string =>
  [6, 18].map((x) => `M${x} ${13 - radius}a${radius} ${radius} 0 1 0 .01 0`).join('');
const BLOCK = 'M5 5h14v11H5zm0 6h14';

const STOCK_ART: Art = {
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

/** Cells of fewer pixels than this get no pattern on the floor or the snake, which could not be seen. */
const PLAIN_BELOW = 6;

const FACELESS = { mouth: [], pupils: [], dazed: [] };

const isPictured = (sprite: Sprite = []): boolean => sprite.some(({ image, text }) => image ?? text);

/** Gold is faint on a pale field, so it gets a dark rim, as the stock items have. */
const withRim = (sprite: Sprite): Sprite => [
  ...sprite
    .filter(({ path, color }) => path && !color)
    .map((layer) => ({ ...layer, line: (layer.line ?? 0) + 2, color: RIM })),
  ...sprite,
];

/** The sprites that a game's modes declare, by name. One that is bad, or of a bad colour, is reported and left out. */
export function modeSpritesOf({ rules }: Game, onError: (error: Error) => void): Art['things'] {
  const sprites: Record<string, Sprite> = {};
  for (const mode of rules.modes) {
    for (const [name, { sprite, color }] of Object.entries(mode.things ?? {})) {
      try {
        if (color) checkPaint(color, `${mode.name}.things.${name}.color`);
        if (!sprite) continue;
        checkThingSprite(sprite, `${mode.name}.things.${name}.sprite`);
        sprites[name] ??= color === 'prize' ? withRim(sprite) : sprite;
      } catch (error) {
        onError(error as Error);
      }
    }
  }
  return sprites;
}

/** A theme's art as far as its pictures have loaded. The stock art stands in for the rest. */
export function artOf({ art = {} }: Theme, modeSprites: Art['things'], { pictures, cellPixels }: Brush): Art {
  const isReady = (part: unknown): boolean => urlsIn(part).every((url) => pictures.get(url));
  const readyPartsOf = <Parts extends object>(parts: Parts): Parts =>
    Object.fromEntries(Object.entries(parts).filter(([, part]) => part && isReady(part))) as Parts;

  const own = readyPartsOf(art);
  const whole = {
    ...STOCK_ART,
    ...(isPictured(own.head) && FACELESS),
    ...own,
    foods: art.foods?.map((food) => (isReady(food) ? food : STOCK_ART.foods[0]!)) ?? STOCK_ART.foods,
    things: { ...readyPartsOf(modeSprites), ...readyPartsOf(art.things ?? {}) },
  };
  if (cellPixels >= PLAIN_BELOW) return whole;
  return { ...whole, checker: 'field', floor: [], segment: whole.tube.length ? [] : whole.segment };
}
