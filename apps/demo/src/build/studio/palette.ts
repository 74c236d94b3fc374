// Sets of colours for the field, the snake and the sparks of a meal.
import type { Params } from '../../model/route';
import { COLORS } from './fields';
import { loadImage } from './picture';

export type Palette = readonly [field: string, body: string, food: string];
export type Rgb = readonly number[];

export const PALETTES: Palette[] = [
  ['#fff1d6', '#d9480f', '#2b8a3e'],
  ['#e3f4ff', '#1864ab', '#f76707'],
  ['#ffe3ee', '#862e9c', '#e64980'],
  ['#17143a', '#63e6be', '#ffd43b'],
  ['#12291f', '#f2c14e', '#ff8787'],
];

export const paletteValues = (palette: Palette): Params =>
  Object.fromEntries(COLORS.map((name, index) => [`brand.colors.${name}`, palette[index]!]));

const SAMPLE_SIDE = 48;
/** Colours nearer than this, of 441, count as one. */
const SAME_COLOR = 70;
/** Of 255. A snake must differ from its field by this much. */
const BRIGHTNESS_GAP = 85;
const WHITE = [255, 255, 255];
const NIGHT = [12, 14, 22];

const brightness = ([red, green, blue]: Rgb): number => 0.3 * red! + 0.59 * green! + 0.11 * blue!;
const vividness = (color: Rgb): number => Math.max(...color) - Math.min(...color);
export const distance = (a: Rgb, b: Rgb): number => Math.hypot(...a.map((part, index) => part - b[index]!));
const mix = (a: Rgb, b: Rgb, share: number): Rgb => a.map((part, index) => part + (b[index]! - part) * share);
const hex = (color: Rgb): string =>
  `#${color.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;

/** The distinct colours of these pixels. Common and vivid ones come first, and paper white is none. */
function mainColors(pixels: Uint8ClampedArray): Rgb[] {
  const weights = new Map<string, { color: Rgb; weight: number }>();
  for (let at = 0; at < pixels.length; at += 4) {
    const color = [...pixels.subarray(at, at + 3)];
    if (pixels[at + 3]! < 250 || distance(color, WHITE) < SAME_COLOR) continue;
    const before = weights.get(hex(color))?.weight ?? 0;
    weights.set(hex(color), { color, weight: before + vividness(color) + 20 });
  }
  const ranked = [...weights.values()].sort((a, b) => b.weight - a.weight).map(({ color }) => color);
  const [first] = ranked;
  return first ? [first, ranked.find((color) => distance(color, first) > SAME_COLOR) ?? first] : [];
}

/** The colour itself if it shows on the field, and otherwise moved towards `away` until it does. */
function standingOut(color: Rgb, field: Rgb, away: Rgb): Rgb {
  const shows = Math.abs(brightness(color) - brightness(field)) >= BRIGHTNESS_GAP;
  return shows ? color : standingOut(mix(color, away, 0.1), field, away);
}

/** A light and a dark palette from the colours of a logo, or none if it has no colour. */
export async function palettesOf(url: string): Promise<Palette[]> {
  const context = new OffscreenCanvas(SAMPLE_SIDE, SAMPLE_SIDE).getContext('2d')!;
  context.drawImage(await loadImage(url), 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const [main, second] = mainColors(context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE).data);
  if (!main) return [];
  return [
    [WHITE, NIGHT],
    [NIGHT, WHITE],
  ].map(([ground, away]) => {
    const field = mix(main, ground!, 0.86);
    return [hex(field), hex(standingOut(main, field, away!)), hex(standingOut(second!, field, away!))];
  });
}
