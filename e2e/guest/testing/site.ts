import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import type { SnakeGameProps } from '@snakekit/react-snake';
import { build, type BuildOptions } from 'esbuild';

export interface HostPage {
  /** The markup of the body. A game goes into its `#slot`. */
  body?: string;
  css?: string;
  headers?: Record<string, string>;
}

async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    write: false,
    conditions: ['source'],
    jsx: 'automatic',
    loader: { '.css': 'text' },
    // React warns of hydration mismatches only in development.
    define: { 'process.env.NODE_ENV': '"development"' },
  });
  return outputFiles![0]!.text;
}

const SERVER_ENTRY = `
  import { SnakeGame } from '@snakekit/react-snake';
  import { createElement } from 'react';
  import { renderToString } from 'react-dom/server';
  export const render = (props) => renderToString(createElement(SnakeGame, props));`;

/** Serves host pages on localhost, each with the game's source bundled as `kit`. */
export async function openSite() {
  const here = import.meta.dirname;
  const [script, serverScript] = await Promise.all([
    bundle({ entryPoints: [`${here}/kit.ts`] }),
    bundle({ stdin: { contents: SERVER_ENTRY, resolveDir: here }, platform: 'node' }),
  ]);
  const serverModule = { exports: {} as { render(props: SnakeGameProps): string } };
  new Function('module', 'require', serverScript)(serverModule, createRequire(import.meta.url));

  const files = new Map<string, [string, Record<string, string>]>([
    ['/kit.js', [script, { 'content-type': 'text/javascript' }]],
  ]);
  const server = createServer((request, response) => {
    const [text, headers] = files.get(request.url!) ?? [];
    response.writeHead(text ? 200 : 204, headers).end(text);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));

  return {
    renderOnServer: serverModule.exports.render,
    /** Returns the address of a new page. */
    publish({ body = '<div id="slot"></div>', css = '', headers }: HostPage = {}): string {
      const path = `/${files.size}`;
      const html = `<!doctype html><html lang="en"><title>Host</title>
        <meta name="viewport" content="width=device-width,initial-scale=1">
        <link rel="stylesheet" href="${path}.css"><script src="/kit.js"></script><body>${body}`;
      files.set(`${path}.css`, [`${css}\nbody{margin:0}`, { 'content-type': 'text/css' }]);
      files.set(path, [html, { 'content-type': 'text/html;charset=utf-8', ...headers }]);
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
    },
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
