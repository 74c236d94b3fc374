import { omit } from 'es-toolkit';
import type { Params } from '../../model/route';
import { PICTURE_PATHS } from './fields';
import { withFood } from './foods';
import { type Palette, PALETTES, paletteValues } from './palette';

/** Brands made of emoji, which need no files. The mascot comes first. */
export const SAMPLES = {
  pizzeria: { pictures: ['😋', '🍅', '🧀', '🍕'], palette: PALETTES[0]! },
  space: { pictures: ['👽', '⭐', '🌙', '🪐'], palette: PALETTES[3]! },
  pets: { pictures: ['🐶', '🦴', '🎾', '🥩'], palette: ['#e3f4ff', '#c77d3a', '#f76707'] as Palette },
};

const POINTS = ['1', '2', '5'];

/** Cells large enough for pictures, several foods, and a bot that shows them off. */
const SIZE = { 'rules.width': '14', 'rules.height': '12' };
const SHOWCASE = { ...SIZE, 'rules.foodCount': '4', attract: 'on' };

/** The visitor never asked for the showcase's size, so it gives way to that of a level or a preset. */
export function fittingBoard(before: Params, after: Params): Params {
  const bringsBoard = ['rules.level', 'preset'].some((path) => after[path] && after[path] !== before[path]);
  const isShowcase = Object.entries(SIZE).every(([path, side]) => after[path] === side);
  return bringsBoard && isShowcase ? omit(after, Object.keys(SIZE)) : after;
}

/** A game that nobody has set up yet becomes a showcase with its first picture. */
export function showingOff(before: Params, after: Params): Params {
  const isPlain = (path: string): boolean =>
    !/^(rules\.(?!winScore)|preset|bot|ghost)/.test(path) && !PICTURE_PATHS.includes(path);
  return Object.keys(before).every(isPlain) ? { ...SHOWCASE, ...after } : after;
}

/** `names` are the brand's and then its foods'. */
export function sampleValues(sample: keyof typeof SAMPLES, [caption, ...names]: string[]): Params {
  const {
    pictures: [head, ...foods],
    palette,
  } = SAMPLES[sample];
  const start: Params = { ...SHOWCASE, ...paletteValues(palette), 'brand.head': head!, caption: caption! };
  return foods.reduce((values, picture, row) => withFood(values, picture, names[row]!, POINTS[row])!, start);
}
