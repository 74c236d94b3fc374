import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../site/server';

const PACKAGE = join(import.meta.dirname, '../../packages/element');

export const SCRIPT = '<script type="module" src="snake-game.js"></script>';

/** A static folder with the element's built files: those that the site in `SITE_DIST` serves, or else fresh ones. */
export async function openFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'snakekit-element-'));
  const site = process.env.SITE_DIST;
  if (site)
    cpSync(site, folder, {
      recursive: true,
      filter: (path) => path === site || /snake-game[^/]*$/.test(path),
    });
  else
    execFileSync('npx', ['tsdown', '--filter', 'script', '--out-dir', folder], {
      cwd: PACKAGE,
      stdio: 'pipe',
    });
  const server = await serve(folder);
  let pages = 0;

  return {
    served: server.served,
    /** Returns the address of a new page. */
    publish(body: string): string {
      const name = `${++pages}.html`;
      const head =
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
      writeFileSync(
        join(folder, name),
        `<!doctype html><html lang="en">${head}<title>Host</title><body>${body}`,
      );
      return server.url + name;
    },
    close(): void {
      server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
