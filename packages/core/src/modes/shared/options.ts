import { type Field, object } from '../../rules/check';

/** Checks the options of a mode, and fills in the defaults. Any key that `read` does not return is refused. */
export const readOptions = <T extends object>(mode: string, options: unknown, read: (field: Field) => T): T =>
  object(read)(options === undefined ? {} : options, `${mode}.options`);
