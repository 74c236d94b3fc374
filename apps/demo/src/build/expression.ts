/** A value that code cannot write as a literal: an import, a call or a function. */
export class Named {
  constructor(
    readonly code: string,
    readonly value: unknown,
    /** The export that it needs, and the path of that entry within the package. */
    readonly needs?: { name: string; entry: string },
    /** The call that makes it, once, outside the component. */
    readonly madeBy?: string,
  ) {}
}

/** An object's `SPREAD` field is laid under its other fields. */
export const SPREAD = '...';

/** Plain data with `Named` values in it. It gives both the live game's props and their code. */
export type Expression = Named | string | number | boolean | undefined | Expression[] | Fields;
export type Fields = { [name: string]: Expression };

export const imported = (name: string, entry: string, value: unknown): Named =>
  new Named(name, value, { name, entry });

export function valueOf(expression: Expression): unknown {
  if (expression instanceof Named) return expression.value;
  if (Array.isArray(expression)) return expression.map(valueOf);
  if (typeof expression !== 'object') return expression;
  const { [SPREAD]: base, ...fields } = expression;
  const values = Object.entries(fields).map(([name, field]) => [name, valueOf(field)]);
  return { ...(valueOf(base) as object), ...Object.fromEntries(values) };
}

export function namedIn(expression: Expression): Named[] {
  if (expression instanceof Named) return [expression];
  return typeof expression === 'object' ? Object.values(expression).flatMap(namedIn) : [];
}
