// Props as data, in no syntax yet. Build and Storybook make them, and a printer such as `jsx.ts` writes them out.

/** An export of the package. `entry` is a path within it, such as `/themes`. */
interface Import {
  entry: string;
  name: string;
}

/** A call that makes a value once, outside the component. */
interface Call {
  callee: Named;
  args: Expression[];
}

/** A value that code cannot write as a literal: an import, the result of a call, or a function. */
export class Named {
  constructor(
    readonly code: string,
    readonly value: unknown,
    readonly origin: { import?: Import; call?: Call } = {},
  ) {}
}

/** In a list, it stands for the items of another. */
export class Items {
  constructor(readonly of: Named) {}
}

export const SPREAD = '...';

/** Whether a field of an object stands for those of another. A visitor's own text may be three dots too. */
export const isSpread = (name: string, value: Expression): boolean =>
  name === SPREAD && value instanceof Named;

export type Expression = Named | Items | string | number | boolean | null | undefined | Expression[] | Fields;
export type Fields = { [name: string]: Expression };

/** An element: a component of the package, a tag of HTML, or with no name a fragment. */
export class Tag {
  constructor(
    readonly name: Named | string,
    readonly props: Fields,
    readonly children: readonly (Tag | Expression)[] = [],
  ) {}
}

export const imported = (name: string, entry: string, value: unknown): Named =>
  new Named(name, value, { import: { entry, name } });

/** A constant that holds `value`, which is what the call gives. */
export const constant = (name: string, value: unknown, call: Call): Named => new Named(name, value, { call });

/** A field of a named object, if it has that field. */
export function memberOf(object: Named | undefined, field: string): Named | undefined {
  const value = (object?.value as Record<string, unknown> | undefined)?.[field];
  if (value === undefined) return;
  const { code, origin } = object!;
  // To the compiler, a field of a field may be missing.
  return new Named(`${code}${code.includes('.') ? '?.' : '.'}${field}`, value, origin);
}

/** These fields over those of `base`, if there is one. */
export const over = (base: Named | undefined, fields: Fields): Fields =>
  base ? { [SPREAD]: base, ...fields } : fields;

export function valueOf(expression: Expression): unknown {
  if (expression instanceof Named) return expression.value;
  if (expression instanceof Items) return expression.of.value;
  if (Array.isArray(expression))
    return expression.flatMap((item) => (item instanceof Items ? valueOf(item) : [valueOf(item)]));
  if (!expression || typeof expression !== 'object') return expression;
  return Object.fromEntries(
    Object.entries(expression).flatMap(([name, field]) =>
      isSpread(name, field) ? Object.entries(valueOf(field) as object) : [[name, valueOf(field)]],
    ),
  );
}

/** Every named value that the code refers to, each after those that it is made from. */
export function namedIn(node: Tag | Expression): Named[] {
  if (node instanceof Named) {
    const { call } = node.origin;
    return call ? [call.callee, ...namedIn(call.args), node] : [node];
  }
  return node && typeof node === 'object' ? Object.values(node).flatMap(namedIn) : [];
}
