import { type Cell, createGame, type Game, type Rules, type SnakeError } from '@snakekit/core';
import { refuse } from '@snakekit/core/checks';
import { asError } from './callbacks';
import { merge } from './merge';

/** The fields that make a board, and those of a preset that suit only the preset's own board. */
const BOARD_FIELDS = ['width', 'height', 'walls', 'portals', 'start', 'players'] as const;
const FITTED_FIELDS = ['start', 'winLength', 'foodAt'];

/** Every cell that the rules name. */
function cellsOf({ start, foodAt, walls, portals }: Rules): (Cell | undefined)[] {
  const starts = [start].flat().flatMap((each) => each && ('body' in each ? each.body : each.head));
  return [starts, foodAt, walls, portals].flat(2) as (Cell | undefined)[];
}

/** A cell beyond a side that the host has set is most often a level's, so the side is what to change. */
function blameSide(rules: Rules, own: Rules, path: string): void {
  const [, field, axis] = /^(rules\.\w+)\S*\.([xy])$/.exec(path) ?? [];
  if (axis !== 'x' && axis !== 'y') return;
  const side = axis === 'x' ? 'width' : 'height';
  const needed = cellsOf(rules).reduce((most, cell) => Math.max(most, (cell?.[axis] ?? 0) + 1), 0);
  if (own[side] !== undefined && needed > own[side]) {
    refuse(`rules.${side}`, `at least ${needed} to hold the level (${field} is off the board)`, own[side]);
  }
}

/** Starts a game under the host's rules, laid over a preset's. What of the preset does not fit gives way. */
export function createFittedGame(preset: Rules, own: Rules): Game {
  const rules = merge(preset, own);
  try {
    return createGame(rules);
  } catch (thrown) {
    const { field: path = '' } = asError(thrown) as SnakeError;
    const field = /^rules\.(\w+)/.exec(path)?.[1] as keyof Rules;
    const hasOwnBoard = BOARD_FIELDS.some((name) => own[name] !== undefined);
    if (hasOwnBoard && FITTED_FIELDS.includes(field) && preset[field] && own[field] === undefined) {
      return createFittedGame({ ...preset, [field]: undefined }, own);
    }
    blameSide(rules, own, path);
    throw thrown;
  }
}
