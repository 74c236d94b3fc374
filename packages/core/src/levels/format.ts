import { checkRules, startField } from '../rules/checkRules';
import { headingOf } from '../state/direction';
import { refuse } from '../rules/error';
import { MAX_COUNT } from '../rules/limits';
import type { Cell, CheckedRules, Rules } from '../rules/rules';
import { levelSymbols } from './symbols';

type Draw = (cell: Cell, symbol: string, field: string) => void;

const AS_TEXT = 'to be written as a level';

function drawHeads({ start, width }: CheckedRules, draw: Draw): void {
  let previous = -1;
  start.forEach((own, seat) => {
    const field = startField(seat, start.length > 1);
    // A start that the engine places is not drawn, so no head may come after it.
    if (!('body' in own) && !own.head) return (previous = Infinity);
    if ('body' in own || typeof own.head !== 'object' || !own.coiled) {
      refuse(field, `a head on a given cell with coiled: true ${AS_TEXT}`, own);
    }
    draw(own.head, levelSymbols.heads[headingOf(own.direction)]!, `${field}.head`);
    const place = own.head.y * width + own.head.x;
    if (place < previous)
      refuse(`${field}.head`, `after the head before it in reading order ${AS_TEXT}`, own.head);
    previous = place;
  });
}

/**
 * Writes the layout of a game as a level: its size, walls, portals, heads and first foods. The other rules,
 * such as speed, are no part of a level. A layout that text cannot hold throws a `SnakeError`. That is a start
 * that is not coiled on a given cell, heads out of reading order, two things on one cell, more than 10 pairs
 * of portals, food with a kind or label, or more `foodAt` than lies there at once.
 */
export function formatLevel(rules: Rules): string {
  const checked = checkRules(rules);
  const { width, height, walls, portals, foodAt, foodCount, restock } = checked;
  if (portals.length > levelSymbols.portals.length) {
    refuse('rules.portals', `at most ${levelSymbols.portals.length} pairs ${AS_TEXT}`, portals.length);
  }
  if (foodAt.length > MAX_COUNT)
    refuse('rules.foodAt', `at most ${MAX_COUNT} foods ${AS_TEXT}`, foodAt.length);
  if (restock && foodAt.length > foodCount) {
    refuse('rules.foodAt', `no longer than foodCount, ${foodCount}, ${AS_TEXT}`, foodAt);
  }

  const rows = Array.from({ length: height }, () => Array<string>(width).fill(levelSymbols.floor));
  const draw: Draw = (cell, symbol, field) => {
    const row = rows[cell.y]!;
    if (row[cell.x] !== levelSymbols.floor) refuse(field, `on a cell of its own ${AS_TEXT}`, cell);
    row[cell.x] = symbol;
  };
  for (const wall of walls) draw(wall, levelSymbols.wall, 'rules.walls');
  portals.forEach((pair, index) => {
    for (const end of pair) draw(end, levelSymbols.portals[index]!, `rules.portals[${index}]`);
  });
  drawHeads(checked, draw);
  foodAt.forEach((food, index) => {
    const field = `rules.foodAt[${index}]`;
    if (food.kind ?? food.label) refuse(field, `a cell with no kind or label ${AS_TEXT}`, food);
    draw(food, levelSymbols.food, field);
  });
  return rows.map((row) => row.join('')).join('\n');
}
