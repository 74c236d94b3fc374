// The service worker. The page comes from the server while that answers, so a returning visitor gets the new site at
// once. A new worker waits until the old one's pages are closed, and those keep the scripts that they may yet load.
import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { dropUnusedOldCache, fromOldCache, rescueOldPages } from './oldReleases';

declare const self: ServiceWorkerGlobalScope;

/** How long a bad line may keep the visitor from the stored page. */
const PATIENCE_MS = 3000;

const inScope = (path: string): string => self.registration.scope + path;

/** Pages live in the hash. Every other path, such as Storybook's, goes to the server. */
const isPage = (url: URL): boolean =>
  [inScope(''), inScope('index.html')].includes(url.origin + url.pathname);

async function freshPage({ url }: Request): Promise<Response> {
  const stored = await matchPrecache('index.html');
  const signal = stored && AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(url, { cache: 'no-cache', redirect: 'manual', signal }).catch(() => undefined);
  const isAnswer = fresh?.ok || fresh?.type === 'opaqueredirect';
  return (isAnswer ? fresh : (stored ?? fresh)) ?? Response.error();
}

// First, so that the stored page is never the answer to `index.html` while the server has one.
registerRoute(
  ({ url, request }) => request.mode === 'navigate' && isPage(url),
  ({ request, event }) => {
    event.waitUntil(dropUnusedOldCache());
    return freshPage(request);
  },
);

setCacheNameDetails({ prefix: 'snakekit' });
precacheAndRoute(self.__WB_MANIFEST, { directoryIndex: '' });
registerRoute(
  ({ url }) => url.href.startsWith(inScope('assets/')),
  async ({ request }) => (await fromOldCache(request)) ?? fetch(request),
);
clientsClaim();
rescueOldPages();
