import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads a text file that a person saved, and puts its name before any complaint about it. */
export function readTextFile<T>(path: string, parse: (text: string) => T): T {
  try {
    return parse(legacyHookDecode(readFileSync(path)));
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new Error(`${path}: ${code === 'ENOENT' ? 'there is no such file.' : message}`, { cause });
  }
}
