import { createRequire } from 'node:module';
import type { SnakeGameProps } from '@snakekit/react-snake';
import { bundle } from '../../bundle';
import { startServer } from '../../server';

export interface HostPage {
  /** The markup of the body. A game goes into its `#slot`. */
  body?: string;
  css?: string;
  headers?: Record<string, string>;
  /** Gives the page's script, from that of the kit. */
  script?(kit: string): string;
}

const SERVER_ENTRY = `
  import { SnakeGame } from '@snakekit/react-snake';
  import { createElement } from 'react';
  import { renderToString } from 'react-dom/server';
  export const render = (props) => renderToString(createElement(SnakeGame, props));`;

/** Serves host pages on localhost, each with the game's source bundled as `kit`. */
export async function openSite() {
  const here = import.meta.dirname;
  // React warns of hydration mismatches only in development.
  const [kitScript, serverScript] = await Promise.all([
    bundle('development', { entryPoints: [`${here}/kit.ts`] }),
    bundle('development', { stdin: { contents: SERVER_ENTRY, resolveDir: here }, platform: 'node' }),
  ]);
  const serverModule = { exports: {} as { render(props: SnakeGameProps): string } };
  new Function('module', 'require', serverScript)(serverModule, createRequire(import.meta.url));

  const files = new Map<string, [string, Record<string, string>]>();
  const { origin, stop } = await startServer((request, response) => {
    const [text, headers] = files.get(request.url!) ?? [];
    response.writeHead(text ? 200 : 204, headers).end(text);
  });

  return {
    renderOnServer: serverModule.exports.render,
    /** Returns the address of a new page. */
    publish({ body = '<div id="slot"></div>', css = '', headers, script }: HostPage = {}): string {
      const path = `/${files.size}`;
      const html = `<!doctype html><html lang="en"><title>Host</title>
        <meta name="viewport" content="width=device-width,initial-scale=1">
        <link rel="stylesheet" href="${path}.css"><script src="${path}.js"></script><body>${body}`;
      files.set(`${path}.css`, [`${css}\nbody{margin:0}`, { 'content-type': 'text/css' }]);
      files.set(`${path}.js`, [script?.(kitScript) ?? kitScript, { 'content-type': 'text/javascript' }]);
      files.set(path, [html, { 'content-type': 'text/html;charset=utf-8', ...headers }]);
      return origin + path;
    },
    stop,
  };
}
