import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

/** Minifies the game's style sheets, which it imports as text. A plugin for both tsdown and Vite. */
export const rawStyles = {
  name: 'raw-styles',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('.css?raw')) return;
    const css = readFileSync(id.slice(0, -'?raw'.length), 'utf8');
    // With no target, esbuild lowers nothing: `light-dark()`, nesting and layers stay as written.
    const { code } = transformSync(css, { loader: 'css', minify: true });
    // It leaves these spaces in custom properties and in `var()`.
    const text = code
      .trim()
      .replace(/([,:(]) /g, '$1')
      .replaceAll(' )', ')');
    return { code: `export default ${JSON.stringify(text)};`, moduleType: 'js' };
  },
};
