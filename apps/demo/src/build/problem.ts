import type { Texts } from './text/en';

type Wording = (texts: Texts['problems']) => string;

/** What is wrong with the text of a control, in any language. */
export class Problem extends Error {
  constructor(readonly wording: Wording) {
    super();
  }
}

/** By the path of a control: a `Problem`, or the library's own error. */
export type Problems = Record<string, Error>;

export function refuse(wording: Wording): never {
  throw new Problem(wording);
}
