/** Bad input to the engine. The message names the field, the value it got and what it accepts. */
export class SnakeError extends Error {
  override name = 'SnakeError';
  /** Says what is wrong, for a program. Unlike the message, it stays the same from release to release. */
  declare readonly code?: string;
  /** The input that is at fault, such as `rules.speed.max`. */
  declare readonly field?: string;
  /** The figures and names that the message quotes, for a translation. */
  declare readonly values?: Readonly<Record<string, string | number>>;

  constructor(message?: string, details?: ErrorOptions & Pick<SnakeError, 'code' | 'field' | 'values'>) {
    super(message);
    Object.assign(this, details);
  }

  /** The React package bundles its own copy of the engine, so the name decides, not the prototype. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return (value as Error | undefined)?.name === 'SnakeError';
  }
}

const LONGEST_QUOTE = 60;

function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value);
  } catch {
    text = 'an object'; // It refers to itself.
  }
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function refuse(field: string, accepted: string, value: unknown): never {
  throw new SnakeError(`${field} must be ${accepted}, got ${quote(value)}`, { code: 'invalid', field });
}
