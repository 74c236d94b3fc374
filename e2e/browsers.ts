import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAMS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};

/** The browser named by `CHROMIUM_PATH` or `FIREFOX_PATH`, or else the first one on the PATH. */
export function findBrowser(browser: keyof typeof PROGRAMS): string {
  const setting = `${browser.toUpperCase()}_PATH`;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = PROGRAMS[browser].flatMap((program) => folders.map((folder) => join(folder, program)));
  const found = process.env[setting] ?? candidates.find(existsSync);
  if (!found) throw new Error(`No ${browser} on the PATH. Install it, or set ${setting} to its program.`);
  return found;
}
