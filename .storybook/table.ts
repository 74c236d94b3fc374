import type { StrictArgTypes } from 'storybook/internal/types';

const CATEGORIES = ['Game', 'Look', 'Flow', 'Input', 'Callbacks'];

/** Generated rows come in the order of the interfaces, and with a second pair of quotes round a `@default`. */
export function tidyTable({ argTypes }: { argTypes: StrictArgTypes }): StrictArgTypes {
  const rank = (prop: string): number => CATEGORIES.indexOf(argTypes[prop]!.table?.category ?? '');
  const rows = Object.entries(argTypes).map(([prop, row]) => {
    const summary = row.table?.defaultValue?.summary?.replace(/^"(.*)"$/, '$1');
    return [prop, summary ? { ...row, table: { ...row.table, defaultValue: { summary } } } : row] as const;
  });
  return Object.fromEntries(rows.sort(([a], [b]) => rank(a) - rank(b)));
}
