import type { Cell, Rules, Text } from '@snakekit/core';
import { parseLevel } from '@snakekit/core/levels';
import type { Art, Theme } from '../../themes/theme';
import type { Stage } from '../model/stage';

type Words = readonly [en: string, zhHans: string, zhHant: string];

/** A stage as it is written down. It is plain data, so that a bundler can drop a journey that is not imported. */
export interface Draft extends Omit<Stage, 'title' | 'intro' | 'world'> {
  title: Words;
  intro: Words;
  /** A level with two more symbols: `o` is the body behind a head, and `A` to `U` are foods in the order they come. */
  board: string;
  /** Sprites for this stage alone, on top of the world's theme. */
  things?: Art['things'];
}

export interface WorldDraft {
  title: Words;
  theme: Theme;
  stages: readonly Draft[];
}

const BODY = 'o';
const FOODS = 'ABCDEFGHIJKLMNOPQRSTU';

const textOf = ([en, hans, hant]: Words): Text => ({ en, 'zh-Hans': hans, 'zh-Hant': hant });

const adjoin = (a: Cell, b: Cell): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

function cellsOf(board: string, symbol: string): Cell[] {
  const rows = board.trim().split(/\s+/);
  return rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === symbol ? [{ x, y }] : [])));
}

/** A drawn body never touches itself, so there is one way along it. */
function traceBody(head: Cell, segments: readonly Cell[]): Cell[] {
  const next = segments.find((cell) => adjoin(cell, head));
  const rest = segments.filter((cell) => cell !== next);
  return next ? [head, ...traceBody(next, rest)] : [head];
}

function rulesOf(board: string): Rules {
  const { start, ...level } = parseLevel(board.replace(new RegExp(`[${BODY}${FOODS}]`, 'g'), '.'));
  const heads = [start].flat() as { head: Cell }[];
  const ordered = [...FOODS].flatMap((letter) => cellsOf(board, letter));
  return {
    ...level,
    start: heads.map(({ head }) => ({ body: traceBody(head, cellsOf(board, BODY)) })),
    foodAt: [...(level.foodAt ?? []), ...ordered],
  };
}

export function stagesOf({ title, theme, stages }: WorldDraft): Stage[] {
  const world = { title: textOf(title), theme };
  return stages.map(({ board, things, ...stage }) => ({
    ...stage,
    title: textOf(stage.title),
    intro: textOf(stage.intro),
    rules: { ...rulesOf(board), ...stage.rules },
    world,
    ...(things && {
      theme: { ...theme, art: { ...theme.art, things: { ...theme.art?.things, ...things } } },
    }),
  }));
}
