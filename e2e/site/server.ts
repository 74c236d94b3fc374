import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startServer } from '../server';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SUB_PATH = '/some/sub-path/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** The production build. The first worker to ask makes it in the run's output folder, and the others wait. */
export async function builtSite(outputDir: string): Promise<string> {
  if (process.env.SITE_DIST) return resolve(ROOT, process.env.SITE_DIST);
  const folder = join(outputDir, 'site');
  const [dist, done] = [join(folder, 'dist'), join(folder, 'done')];
  mkdirSync(outputDir, { recursive: true });
  const isFirst = mkdirSync(folder, { recursive: true }) !== undefined;
  if (isFirst) {
    try {
      const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
      execFileSync(process.execPath, [vite, 'build', '--outDir', dist], {
        cwd: join(ROOT, 'apps/demo'),
        stdio: 'pipe',
      });
    } finally {
      writeFileSync(done, '');
    }
  }
  while (!existsSync(done)) await setTimeout(100);
  return dist;
}

/** A plain static server, with the site under a sub-path and nothing anywhere else. */
export async function serve(dist: string) {
  const served: string[] = [];
  const { origin, stop } = await startServer(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    const file = join(dist, pathname.slice(SUB_PATH.length), pathname.endsWith('/') ? 'index.html' : '');
    const body = pathname.startsWith(SUB_PATH) && (await readFile(file).catch(() => undefined));
    if (body) served.push(file);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(file)] ?? 'text/plain' });
    response.end(body || 'Not found');
  });
  return {
    url: origin + SUB_PATH,
    /** Every file sent so far. */
    served,
    /** Serves another folder from now on. */
    deploy: (folder: string): void => void (dist = folder),
    stop,
  };
}
