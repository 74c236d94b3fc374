// The studio's controls. Like any other, each is a text under a path, so links and storage hold them too.
import type { Params } from '../../model/route';
import { hexColor, type Kind, number, text, toggle } from '../kinds';
import { refuse } from '../problem';

export const MAX_FOODS = 12;
const MAX_LETTERS = 3;

export const SLOTS = ['logo', 'head', 'backdrop'] as const;
export const COLORS = ['field', 'body', 'food'] as const;
export const COLUMNS = ['name', 'points', 'weight', 'growth'] as const;
export const ROWS = Array.from({ length: MAX_FOODS }, (_, row) => row);

export const LOGO = 'brand.logo';

export type Slot = (typeof SLOTS)[number];

/** A picture is the name of a file, or else an emoji. */
export const isFile = (picture: string): boolean => /.\.(png|svg|webp|jpe?g|gif|avif)$/i.test(picture);

const file = text('', (name) => (isFile(name) ? name : refuse((say) => say.wrongType(name))));

const picture = text('', (typed) => {
  const letters = [...new Intl.Segmenter().segment(typed.trim())].length;
  return isFile(typed) || (letters && letters <= MAX_LETTERS)
    ? typed.trim()
    : refuse((say) => say.notPicture);
});

export const BRAND: Record<string, Kind> = {
  logo: file,
  head: picture,
  turns: toggle(),
  backdrop: file,
  ...Object.fromEntries(COLORS.map((name) => [`colors.${name}`, hexColor])),
  ...Object.fromEntries(ROWS.map((row) => [`foods.${row}`, picture])),
};

export const FOODS: Record<string, Kind> = Object.fromEntries(
  ROWS.flatMap((row) =>
    COLUMNS.map((column) => [
      `${row}.${column}`,
      column === 'name' ? text('', (name) => name.trim()) : number,
    ]),
  ),
);

export const foodPath = (row: number, column?: (typeof COLUMNS)[number]): string =>
  column ? `rules.foods.${row}.${column}` : `brand.foods.${row}`;

export const PICTURE_PATHS = [...SLOTS.map((slot) => `brand.${slot}`), ...ROWS.map((row) => foodPath(row))];

/** The files that these settings refer to, each once. */
export const filesIn = (values: Params): string[] => [
  ...new Set(PICTURE_PATHS.map((path) => values[path] ?? '').filter(isFile)),
];
