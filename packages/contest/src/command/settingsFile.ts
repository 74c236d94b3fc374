import { dirname, resolve } from 'node:path';
import JSON5 from 'json5';
import { readTextFile } from '../settings/files';
import { checkSettings } from '../settings/settings';
import type { ContestSettings } from '../settings/types';

function parse(text: string): ContestSettings {
  try {
    return JSON5.parse(text);
  } catch (cause) {
    const { lineNumber = 1, columnNumber = 1 } = cause as { lineNumber?: number; columnNumber?: number };
    const character = text.split('\n')[lineNumber - 1]?.[columnNumber - 1] ?? '';
    const advice = /[“”„‘’]/.test(character) ? ' Use straight quotes (") in place of curly ones.' : '';
    throw new Error(`this is not JSON, at line ${lineNumber}, column ${columnNumber}.${advice}`, { cause });
  }
}

/** Reads and checks a `contest.json`, and makes its paths absolute. */
export function readSettings(path: string): ContestSettings {
  return readTextFile(path, (text) => {
    const settings = parse(text);
    checkSettings(settings);
    const { page, prize } = settings;
    if (page) settings.page = resolve(dirname(path), page);
    if (typeof prize?.codes === 'string') prize.codes = resolve(dirname(path), prize.codes);
    return settings;
  });
}
