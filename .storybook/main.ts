import type { StorybookConfig } from '@storybook/react-vite';
import { defaultClientConditions, mergeConfig } from 'vite';

export default {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  addons: [
    // A story's own code is its test. The source that is shown comes from `stories/kit/source.ts`.
    { name: '@storybook/addon-docs', options: { csfPluginOptions: { disableSource: true } } },
    '@storybook/addon-a11y',
    '@storybook/addon-vitest',
  ],
  staticDirs: ['./public'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, disableProjectJson: true },
  features: { sidebarOnboardingChecklist: false, backgrounds: false, measure: false, outline: false },
  docs: { defaultName: 'Overview' },
  typescript: {
    // Only the compiler follows props through the interfaces that they extend. The tests show no tables.
    reactDocgen: process.env.VITEST ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/react-snake/src/**/*.tsx', 'stories/examples/Orbit.tsx'],
      exclude: ['**/*.test.tsx', '**/testing/**'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ parent }) => !parent?.fileName.includes('node_modules'),
    },
  },
  viteFinal: (config) =>
    mergeConfig(config, {
      resolve: { conditions: ['source', ...defaultClientConditions] },
      // Found only in mid-run, it would make Vite reload the tests.
      optimizeDeps: { include: ['storybook/internal/core-events'] },
      build: { chunkSizeWarningLimit: 2500 },
    }),
} satisfies StorybookConfig;
