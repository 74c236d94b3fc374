// Other releases of the site, for a visitor to hold when this one is deployed.
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** As Workbox made it for releases 0.1 and 0.2: the same cache and keys, the stored page first, and no making way. */
const OLD_WORKER = `
const name = 'workbox-precache-v2-' + registration.scope;
const PAGE = 'index.html?__WB_REVISION__=1';
oninstall = (event) => event.waitUntil(caches.open(name).then((cache) => cache.addAll([PAGE, SCRIPT])));
onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) => {
  const key = event.request.mode === 'navigate' ? PAGE : event.request;
  event.respondWith(caches.match(key, { cacheName: name }).then((found) => found ?? fetch(event.request)));
};`;

const OLD_PAGE = `<!doctype html><title>Old</title><script>navigator.serviceWorker.register('sw.js')</script>`;

/** A stand-in for release 0.1 or 0.2. With `OLD_SITES`, the real build in that folder's `0.1` or `0.2`. */
export function oldRelease(release: '0.1' | '0.2', folder: string): string {
  if (process.env.OLD_SITES) return join(process.env.OLD_SITES, release);
  const script = `assets/${release === '0.2' ? 'Journey' : 'Edit'}-old.js`;
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, script), '// Loaded late.');
  writeFileSync(join(folder, 'sw.js'), OLD_WORKER.replace('SCRIPT', `'${script}'`));
  writeFileSync(join(folder, 'index.html'), OLD_PAGE);
  return folder;
}

/** This build under other file names, and with no level named `labyrinth`. */
export function earlierBuild(dist: string, folder: string): string {
  cpSync(dist, folder, { recursive: true, filter: (file) => !file.startsWith(join(dist, 'storybook')) });
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8')
      .replaceAll('labyrinth', 'maze')
      .replace(/revision":"/g, '$&old');
    writeFileSync(
      join(folder, file),
      scripts.reduce((all, name) => all.replaceAll(name, `old-${name}`), text),
    );
  }
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', `old-${name}`));
  return folder;
}
