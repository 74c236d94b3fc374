// The rows of the table of foods. A row exists while any of its controls is set.
import type { Fields } from '../../code/expression';
import type { Params } from '../../model/route';
import { Problem, type Problems } from '../problem';
import { COLUMNS, foodPath, ROWS } from './fields';

const pathsOf = (row: number): string[] => [foodPath(row), ...COLUMNS.map((column) => foodPath(row, column))];

export const rowsIn = (values: Params): number[] =>
  ROWS.filter((row) => pathsOf(row).some((path) => values[path]));

/** With a further food, under a name that no other has; or `undefined` if the table is full. */
export function withFood(values: Params, picture: string, name: string, points = '1'): Params | undefined {
  const taken = rowsIn(values);
  const row = ROWS.find((each) => !taken.includes(each));
  if (row === undefined) return;
  const isTaken = (wanted: string): boolean =>
    taken.some((each) => values[foodPath(each, 'name')] === wanted);
  let free = name;
  for (let count = 2; isTaken(free); count++) free = `${name} ${count}`;
  return {
    ...values,
    [foodPath(row)]: picture,
    [foodPath(row, 'name')]: free,
    [foodPath(row, 'points')]: points,
  };
}

/** The rows below move up. */
export function withoutFood(values: Params, removed: number): Params {
  const moved = ROWS.slice(removed).flatMap((row) => {
    const below = pathsOf(row + 1);
    return pathsOf(row).map((path, column) => [path, values[below[column]!] ?? '']);
  });
  return { ...values, ...Object.fromEntries(moved) };
}

/** The rows that can play, as `rules.foods`, and the picture of each by its name. */
export function listFoods(rows: Fields = {}, pictureOfRow: Fields = {}) {
  const foods: Fields[] = [];
  const pictures: [string, string][] = [];
  const problems: Problems = {};
  for (const row of ROWS.filter((each) => rows[each] ?? pictureOfRow[each])) {
    const food = (rows[row] ?? {}) as Fields;
    const path = foodPath(row, 'name');
    if (!food.name) problems[path] = new Problem((say) => say.noName);
    else if (foods.some(({ name }) => name === food.name))
      problems[path] = new Problem((say) => say.nameTaken);
    else {
      foods.push(food);
      if (pictureOfRow[row]) pictures.push([food.name as string, pictureOfRow[row] as string]);
    }
  }
  return { foods, pictures: Object.fromEntries(pictures), problems };
}
