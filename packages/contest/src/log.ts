/** Never pass it what a player sent, a player's id or a code. */
export const log = (message: string): void => console.error(`snakekit-contest: ${message}`);

/** A failed connection to several addresses has a code and no message. */
export function messageOf(thrown: unknown): string {
  const { message, code } = (thrown ?? {}) as NodeJS.ErrnoException;
  return message || code || String(thrown);
}

/** Where the host's own function threw. Its message is left out, as it may quote a player's data. */
export function logThrowOf(callback: string, thrown: unknown): void {
  const { name = 'a value', stack = '' } = thrown instanceof Error ? thrown : {};
  log([`${callback} threw ${name}`, ...stack.split('\n').filter((line) => /^\s+at /.test(line))].join('\n'));
}
