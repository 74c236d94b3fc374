import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAMS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
  webkit: ['WebKitWebDriver'],
};

export type Engine = keyof typeof PROGRAMS;

/** The program named by `CHROMIUM_PATH`, `FIREFOX_PATH` or `WEBKIT_PATH`, or else the first one on the PATH. */
export function findBrowser(engine: Engine, programs = PROGRAMS[engine]): string {
  const setting = `${engine.toUpperCase()}_PATH`;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const found = process.env[setting] ?? candidates.find(existsSync);
  if (!found) throw new Error(`No ${engine} on the PATH. Install it, or set ${setting} to its program.`);
  return found;
}

/** The headless shell builds no window round a page, and so opens one in a third of the time. */
export const findQuickChromium = (): string =>
  findBrowser('chromium', ['chromium-headless-shell', ...PROGRAMS.chromium]);
