import { type Field, object } from '../../rules/check';
import { refuse } from '../../rules/error';

/** Checks the options of a mode, and fills in the defaults. Any key that `read` does not return is refused. */
export const readOptions = <T extends object>(mode: string, options: unknown, read: (field: Field) => T): T =>
  object(read)(options === undefined ? {} : options, `${mode}.options`);

/** For a mode that has none. They would change nothing in play, yet keep best scores apart. */
export function refuseOptions(mode: string, options: unknown): void {
  const isEmpty = options === undefined || JSON.stringify(options) === '{}';
  if (!isEmpty) refuse(`${mode}.options`, `left out, as ${mode} has no options`, options);
}
