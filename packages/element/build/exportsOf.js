import { build } from 'esbuild';

/** Runs a module of the source, and gives what it exports. */
export async function exportsOf(code) {
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir: import.meta.dirname },
    bundle: true,
    format: 'esm',
    conditions: ['source'],
    loader: { '.css': 'text' },
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
