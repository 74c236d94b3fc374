import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const REACT_SRC = 'packages/react-snake/src';
const TESTS = ['**/*.test.*', '**/testing/**'];

/** Folders of the React package, lowest first. A layer may import only from those below it. */
const LAYERS = [
  ['engine', 'themes', 'locales', 'storage'],
  ['runtime'],
  ['input', 'render', 'page', 'sound', 'speech', 'styles'],
  ['hooks'],
  ['parts'],
  ['SnakeGame', 'lazy', 'playback', 'view', 'presets'],
  ['campaign', 'contest'],
];
const FIRST_REACT_LAYER = 3;

const forbid = (files, patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const layerRules = LAYERS.slice(0, -1).map((folders, level) =>
  forbid(
    folders.map((folder) => `${REACT_SRC}/${folder}/**`),
    [
      {
        regex: `^(\\.\\./)+(${['index', ...LAYERS.slice(level + 1).flat()].join('|')})(/|$)`,
        message: "Imports point one way: core, runtime, the browser's devices, hooks, parts, SnakeGame.",
      },
      ...(level < FIRST_REACT_LAYER
        ? [{ regex: '^(react|react-dom|zustand)$', message: 'React starts at the hooks.' }]
        : []),
    ],
  ),
);

/** Folders of the site, lowest first. A folder may import only from lower layers, so no page imports another. */
const SITE_LAYERS = [
  ['code', 'text'],
  ['model'],
  ['ui'],
  ['play', 'journey', 'build', 'edit', 'watch'],
  ['shell'],
];

const PUBLIC_ONLY = {
  regex: '/packages/|^@snakekit/core|^@snakekit/.*/src',
  message: 'The site uses public exports only.',
};

const siteRules = [
  forbid(['apps/demo/src/**'], [PUBLIC_ONLY]),
  ...SITE_LAYERS.flatMap((folders, level) =>
    folders.map((folder) =>
      forbid(
        [`apps/demo/src/${folder}/**`],
        [
          PUBLIC_ONLY,
          {
            regex: `^(\\.\\./)+(?!${folder}(/|$))(${SITE_LAYERS.slice(level).flat().join('|')})(/|$)`,
            message:
              'Imports point one way: texts, model, ui, pages, shell. What two pages share goes in model/ or ui/.',
          },
        ],
      ),
    ),
  ),
];

export default defineConfig(
  globalIgnores(['**/dist', '**/.next', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.{js,jsx,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.{ts,tsx}'], ignores: TESTS, extends: [reactHooks.configs.flat.recommended] },
  {
    // Stock Jest runs CommonJS.
    files: ['e2e/install/jest-app/**'],
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  ...layerRules,
  forbid(
    ['packages/core/src/**'],
    [{ regex: '^(?![.]|es-toolkit)', message: 'The engine runs anywhere, on es-toolkit alone.' }],
  ),
  forbid(
    ['packages/contest/src/**'],
    [{ regex: '^react|^@snakekit/react-snake', message: 'The server needs the engine alone.' }],
  ),
  ...siteRules,
  {
    files: ['packages/core/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Chance comes from a seed.' },
        { object: 'Date', property: 'now', message: 'The engine never reads the clock.' },
      ],
    },
  },
  {
    // The element runs these on Preact.
    files: [`${REACT_SRC}/{parts,campaign,contest}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'JSXAttribute[name.name=/^(fill|stroke|clip|stop|font|text|dominant)[A-Z]/]',
          message: 'Preact does not hyphenate the attributes of SVG. Put this in `style`.',
        },
        {
          selector: 'JSXAttribute[name.name=/^on(Change|DoubleClick)$/]',
          message: "Preact knows only the DOM's own events. Use `onInput` or `onClick`.",
        },
      ],
    },
  },
  {
    files: [`${REACT_SRC}/runtime/**`],
    ignores: TESTS,
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage'] },
  },
);
