import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildScript, type ScriptFile } from '../../packages/element/build/scripts.js';
import { serve } from '../site/server';

export const SCRIPT = '<script type="module" src="snake-game.js"></script>';

/** A food lies straight above the snake, and the edge beyond it. */
export const SHORT = { start: { head: { x: 5, y: 2 } }, foodAt: [{ x: 5, y: 1 }], seed: 1, speed: 20 };
export const short = `rules='${JSON.stringify(SHORT)}'`;

const built = new Map<ScriptFile, Promise<string>>();

/** The one that the site in `SITE_DIST` serves, or else a fresh one. */
export async function textOf(file: ScriptFile): Promise<string> {
  if (process.env.SITE_DIST) return readFileSync(join(process.env.SITE_DIST, file), 'utf8');
  if (!built.has(file)) built.set(file, buildScript(file));
  return built.get(file)!;
}

export const pageOf = (body: string, charset = 'utf-8'): string =>
  `<!doctype html><html lang="en"><meta charset="${charset}"><meta name="viewport" content="width=device-width">` +
  `<link rel="icon" href="data:,"><title>Host</title><body>${body}`;

/** A static folder with some of the element's scripts. */
export async function openFolder(files: ScriptFile[] = ['snake-game.js']) {
  const path = mkdtempSync(join(tmpdir(), 'snakekit-element-'));
  for (const file of files) writeFileSync(join(path, file), await textOf(file));
  const server = await serve(path);
  let pages = 0;

  return {
    path,
    served: server.served,
    /** Returns the address of a new page. */
    publish(body: string): string {
      const name = `${++pages}.html`;
      writeFileSync(join(path, name), pageOf(body));
      return server.url + name;
    },
    close(): void {
      server.stop();
      rmSync(path, { recursive: true });
    },
  };
}
