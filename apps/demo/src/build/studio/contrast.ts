import type { Theme } from '@snakekit/react-snake';
import type { Fields } from '../../code/expression';
import { Problem, type Problems } from '../problem';
import { themeOf } from './dress';
import { distance, type Rgb } from './palette';

/** Of 441. */
const TOO_CLOSE = 40;

/** The game's own colours, on a light page and on a dark one. */
const USUAL = { field: ['#c4e88f', '#1a2c33'], body: ['#3563e9', '#4ade9b'], food: ['#e62e35', '#ff5d62'] };

const rgbOf = (color: unknown): Rgb | undefined =>
  /^#(\w\w)(\w\w)(\w\w)$/
    .exec(`${color}`)
    ?.slice(1)
    .map((digits) => parseInt(digits, 16));

/** Marks a snake or a food that would vanish in the field, at whichever of the two colours the visitor has set. */
export function colorProblems(props: Fields, brand: Fields): Problems {
  const theme = themeOf(props)?.value as Theme | undefined;

  function colorOf(name: keyof typeof USUAL): { path?: string; colors: unknown[] } {
    const variable = (props.style as Fields | undefined)?.[`--snake-${name}`];
    const own = (brand.colors as Fields | undefined)?.[name];
    if (variable) return { path: `style.--snake-${name}`, colors: [variable] };
    if (own) return { path: `brand.colors.${name}`, colors: [own] };
    return { colors: [theme?.colors?.[name] ?? USUAL[name]].flat() };
  }

  const field = colorOf('field');
  const problems: Problems = {};
  for (const { path = field.path, colors } of [colorOf('body'), colorOf('food')]) {
    const [ours, grounds] = [colors, field.colors].map((each) => each.map(rgbOf).filter((rgb) => !!rgb));
    const vanishes = ours!.some((color) => grounds!.some((ground) => distance(color, ground) < TOO_CLOSE));
    if (path && vanishes) problems[path] = new Problem((say) => say.likeField);
  }
  return problems;
}
