import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { html } from 'hono/html';
import { languageDetector } from 'hono/language';

/** The build puts the element's script beside the command. */
const SCRIPT = new URL('snake-game.js', import.meta.url);

/** The element's locale for each language that a browser may ask for. */
const LOCALES: Record<string, string> = {
  ...Object.fromEntries(['en', 'ar', 'de', 'es', 'fr', 'ja', 'ko'].map((tag) => [tag, tag])),
  pt: 'pt-BR',
  zh: 'zh-Hans',
  ...Object.fromEntries(['zh-hant', 'zh-tw', 'zh-hk', 'zh-mo'].map((tag) => [tag, 'zh-Hant'])),
};

const plainPage = (locale: string) =>
  html`<!doctype html>
    <html lang="${locale}">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="color-scheme" content="light dark" />
      <link rel="icon" href="data:," />
      <title>Snake</title>
      <style>
        main {
          max-width: 560px;
          margin: auto;
        }
      </style>
      <main><snake-game contest="api" locale="${locale}" global-keys></snake-game></main>
      <script src="snake-game.js"></script>
    </html>`;

/** All that is in the folder is public, so it must hold none of `secrets`. */
function checkFolder(folder: string, secrets: string[]): void {
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`settings.page: ${folder} has no index.html.`);
  const within = (path: string): string => join(realpathSync(path), sep);
  const exposed = secrets.find(
    (path) => existsSync(dirname(path)) && within(dirname(path)).startsWith(within(folder)),
  );
  if (exposed) {
    throw new Error(`settings.page: ${folder} would publish ${exposed}. Give the page a folder of its own.`);
  }
}

/** Serves the game's script, and the organiser's page or else a plain one. */
export function createPage(page: string | undefined, secrets: string[]): Hono {
  const app = new Hono().use(compress());
  app.get('/snake-game.js', etag(), (context) =>
    context.body(readFileSync(SCRIPT), 200, {
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'no-cache',
    }),
  );

  if (page === undefined) {
    const detect = languageDetector({
      supportedLanguages: Object.keys(LOCALES),
      order: ['header'],
      caches: false,
    });
    return app.get('/', detect, (context) =>
      context.html(plainPage(LOCALES[context.get('language')]!), 200, { vary: 'accept-language' }),
    );
  }
  if (!existsSync(page)) throw new Error(`settings.page: there is no ${page}.`);
  if (statSync(page).isFile()) return app.get('/', serveStatic({ path: page }));
  checkFolder(page, secrets);
  return app.get(
    '*',
    (context, next) => (context.req.path.includes('/.') ? context.notFound() : next()),
    serveStatic({ root: page }),
  );
}
