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
    // Lowering light-dark() for older browsers would tie it to the browser's scheme, and not to the switch.
    cssTarget: ['chrome123', 'firefox128', 'safari17.5'],
    modulePreload: { polyfill: false },
  },
  plugins: [
    react(),
    { ...rawStyles, apply: 'build' },
    storybookHint,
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
      workbox: {
        globPatterns: ['index.html', 'favicon.svg', 'registerSW.js', 'assets/*'],
        // Pages live in the hash. With no fallback, every other path, such as Storybook's, goes to the server.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
