// The workers of releases 0.1 and 0.2 always answer with their own page, and never make way while a tab is open.
// Their pages cannot be asked whether a game is under way, so only one whose link they cannot open is loaded again.
import { isTooNewFor } from './tooNew';

declare const self: ServiceWorkerGlobalScope;

const cacheName = `workbox-precache-v2-${self.registration.scope}`;
const ANY_REVISION = { cacheName, ignoreSearch: true };

const windows = () => self.clients.matchAll({ type: 'window' });

/** The old page stays in the old cache for as long as the old worker is in charge. */
const isOldWorkerInCharge = async (): Promise<boolean> => !!(await caches.match('index.html', ANY_REVISION));

/** A script that an old page, still open, loads late. */
export const fromOldCache = (request: Request) => caches.match(request, { cacheName });

export async function dropUnusedOldCache(): Promise<void> {
  if (!(await windows()).length) await caches.delete(cacheName);
}

async function takeOver(): Promise<void> {
  if (!(await isOldWorkerInCharge())) return;
  const cache = await caches.open(cacheName);
  await cache.delete('index.html', ANY_REVISION);
  const hasJourney = (await cache.keys()).some(({ url }) => url.includes('/assets/Journey-'));
  for (const page of await windows()) {
    const address = new URL(page.url);
    if (!isTooNewFor(hasJourney ? '0.2' : '0.1', address.hash)) continue;
    // An address that differs in its hash alone would not load the page. The site removes this mark.
    address.searchParams.set('updated', '');
    // The load waits for this worker to be active, so it must not be waited for here.
    page.navigate(address).catch(Boolean);
  }
}

export function rescueOldPages(): void {
  self.addEventListener('install', (event) => {
    event.waitUntil(isOldWorkerInCharge().then((is) => (is ? self.skipWaiting() : undefined)));
  });
  self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
}
