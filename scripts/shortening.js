// How the builds shorten the source, so that the source need not be short.

/** An app's bundler would keep most named numbers as variables. */
export const optimization = { inlineConst: { mode: 'all', pass: 2 } };

/** Calls of `createElement` are shorter than those of the JSX runtime, and need one import fewer. */
export const transform = {
  // Terser would print the mark of a pure call before its `return`, where a host's Rollup warns of it.
  jsx: { runtime: 'classic', pragma: 'createElement', pragmaFrag: 'Fragment', pure: false },
  inject: { createElement: ['react', 'createElement'], Fragment: ['react', 'Fragment'] },
};

/** Unlike the bundlers' own minifier, Terser puts a function that is called once in the place of its call. */
export const terserOptions = { module: true, ecma: 2020, compress: { directives: false, passes: 2 } };
