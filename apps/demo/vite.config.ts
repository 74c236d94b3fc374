import { elementScripts } from '@snakekit/element/build';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defaultServerConditions, defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { rawStyles } from '../../scripts/rawStyles.js';

/** Only a build has Storybook beside the site. */
const storybookHint: Plugin = {
  name: 'storybook-hint',
  configureServer({ middlewares }) {
    middlewares.use('/storybook', (_, response) =>
      response.end('In development, Storybook has its own server. Run: pnpm storybook'),
    );
  },
};

export default defineConfig({
  base: './',
  resolve: {
    conditions: ['source', ...defaultClientConditions],
    // The game must use the site's React, which is 19.2: 19.3 is 9 kB larger, for nothing that the site uses.
    dedupe: ['react', 'react-dom'],
  },
  ssr: { resolve: { conditions: ['source', ...defaultServerConditions] } },
  build: {
    // For these, light-dark() is rewritten to follow the `color-scheme` that the style sheets set.
    cssTarget: ['chrome120', 'firefox128', 'safari17.2'],
    modulePreload: { polyfill: false },
  },
  plugins: [
    react(),
    { ...rawStyles, apply: 'build' },
    storybookHint,
    elementScripts,
    VitePWA({
      injectRegister: 'script-defer',
      manifest: {
        name: 'Snakekit',
        short_name: 'Snakekit',
        description: 'Snake with levels, modes, opponents, replays and a daily challenge.',
        theme_color: '#f6f2e7',
        background_color: '#f6f2e7',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      strategies: 'injectManifest',
      srcDir: 'worker',
      filename: 'sw.ts',
      injectManifest: {
        // Build puts snake-game.js into the game that it downloads.
        globPatterns: ['index.html', 'favicon.svg', 'registerSW.js', 'snake-game.js', 'assets/*'],
        rollupFormat: 'iife',
      },
    }),
  ],
});
