import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** The answer `{ code, error }`. Programs act on the code, so none may be renamed. It quotes nothing that was sent. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
    /** The same request may succeed after this many milliseconds. */
    readonly wait?: number,
  ) {
    super(message);
  }
}
