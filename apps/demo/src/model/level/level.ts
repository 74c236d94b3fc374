import { isTerms, type Terms } from '../stage/terms';
import { levelSymbols } from '@snakekit/react-snake/levels';
import { isRecord } from '../salvage';
import { headsOf, isRows, isSide, makeRows, put, resize, type Rows, sizeOf, symbolAt } from './rows';

export const MAX_NAME_LENGTH = 60;

/** One of the visitor's levels. Any other field that it has is kept through edits, undo and storage. */
export interface Level extends Terms {
  id: string;
  /** It may be empty. */
  name: string;
  width: number;
  height: number;
  /** All that was drawn, also beyond the width and height, so that making the board smaller erases nothing. */
  cells: Rows;
  /** It is a template with no work in it, and makes way for the next new level. */
  untouched?: boolean | undefined;
}

export const isLevel = (level: unknown): boolean =>
  isRecord(level) &&
  typeof level.id === 'string' &&
  typeof level.name === 'string' &&
  isSide(level.width) &&
  isSide(level.height) &&
  isRows(level.cells) &&
  isTerms(level);

export const newId = (): string => Math.random().toString(36).slice(2);

export const newLevel = (name: string, rows: Rows, id = newId()): Level => ({
  id,
  name: name.slice(0, MAX_NAME_LENGTH),
  ...sizeOf(rows),
  cells: rows,
});

/** The cells within the width and height. */
export const boardOf = ({ cells, width, height }: Level): Rows => resize(cells, width, height);

/** Rows that are as large as all of these. */
export function rowsCovering(all: readonly Rows[], symbolOf: Parameters<typeof makeRows>[2]): Rows {
  const most = (side: 'width' | 'height'): number => Math.max(...all.map((rows) => sizeOf(rows)[side]));
  return makeRows(most('width'), most('height'), symbolOf);
}

export function withBoard(level: Level, board: Rows): Level {
  const [hiddenHead] = headsOf(boardOf(level)).length ? [] : headsOf(level.cells);
  // A first snake takes the place of one beyond the edge, which a larger board would show as a rival.
  const cells =
    hiddenHead && headsOf(board).length ? put(level.cells, hiddenHead, levelSymbols.floor) : level.cells;
  return {
    ...level,
    cells: rowsCovering([cells, board], (cell) => board[cell.y]?.[cell.x] ?? symbolAt(cells, cell)),
  };
}

export function hasHiddenCells(level: Level): boolean {
  const { width, height } = sizeOf(level.cells);
  return resize(boardOf(level), width, height).join() !== level.cells.join();
}
