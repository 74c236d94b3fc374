import { build, type BuildOptions } from 'esbuild';

/** One script that holds the packages' source, with React built for `mode`. */
export async function bundle(mode: 'development' | 'production', options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    write: false,
    conditions: ['source'],
    jsx: 'automatic',
    loader: { '.css': 'text' },
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
  });
  return outputFiles![0]!.text;
}
