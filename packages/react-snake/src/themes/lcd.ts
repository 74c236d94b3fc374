import type { Sprite, Theme } from './theme';
import { TILES } from './tiles';

/** Six rows of six, split by spaces. Each `#` is a pixel, with a hairline round it as on a real panel. */
const pixels = (rows: string, color = 'own'): Sprite => [
  {
    color,
    path: [...rows.replaceAll(' ', '')]
      .map((pixel, at) =>
        pixel === '#' ? `M${(at % 6) * 4} ${Math.floor(at / 6) * 4}m.15.15h3.7v3.7h-3.7z` : '',
      )
      .join(''),
  },
];

const INK = '#1c2716';
const HALFTONE = 'color-mix(in srgb,own 52%,field)';

const create = (): Theme => ({
  colors: {
    field: '#a9c27f',
    body: INK,
    food: INK,
    wall: INK,
    danger: INK,
    prize: INK,
    fog: '#2b3a21',
    seat1: INK,
    seat2: INK,
    seat3: INK,
    frame: '#26314a',
    text: '#d5e6b5',
    accent: '#a9c27f',
  },
  font: 'ui-monospace, Menlo, Consolas, monospace',
  radius: 14,
  stepped: true,
  art: {
    ...TILES,
    floor: pixels('#'.repeat(36), 'color-mix(in srgb,wall 6%,transparent)'),
    // Only what is alive or edible gets the full ink.
    wall: pixels('#####. #####. ...... ##.### ##.### ......', HALFTONE),
    brittle: pixels('#.#.#. .#.#.# #.#.#. .#.#.# #.#.#. .#.#.#', HALFTONE),
    sealed: pixels('...... .#.... ...... ...... ....#. ......'),
    portal: [
      { path: 'M1 1h22v22H1z', color: 'field' },
      ...pixels('.####. #....# #....# #....# #....# .####.'),
    ],
    cut: pixels('###### #....# ...... ...... ...... ......'),
    pairs: ['wall'],
    foods: [
      pixels('...#.. ..#... .####. ####.# ###### .####.'),
      pixels('..##.. ..##.. ##..## ##..## ..##.. ..##..'),
    ],
    item: [{}],
    segment: pixels('.####. .####. .####. .####. .####. ..##..'),
    head: pixels('..##.. .####. ###### #.##.# ###### .####.'),
    dazed: pixels('..##.. ..##.. ...... ...... ...... ......', 'field'),
    marks: [
      [],
      pixels('...... ...... ..##.. ..##.. ...... ......', 'field'),
      pixels('...... ..#.#. .#.#.. ..#.#. .#.#.. ......', 'field'),
      pixels('...... ...... .####. ...... ...... ......', 'field'),
    ],
    added: pixels('...... .#..#. ...... ...... .#..#. ......', 'field'),
  },
});

/** Dark pixels on the green panel of an old phone. */
export const lcd: Theme = /* @__PURE__ */ create();
