import {
  Controls,
  Description,
  DocsContainer,
  type DocsContainerProps,
  Primary,
  Stories,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import type { Preview, StoryContext } from '@storybook/react-vite';
import * as locales from '@snakekit/react-snake/locales';
import { themes } from '@snakekit/react-snake/themes';
import { type PropsWithChildren, useSyncExternalStore } from 'react';
import { emitTransformCode } from 'storybook/preview-api';
import { withFrame } from '../stories/kit/Frame';
import { sourceOfStory } from '../stories/kit/source';
import { tidyTable } from './table';
import { currentTheme, onThemeChange } from './theme';

function Container(props: PropsWithChildren<DocsContainerProps>) {
  return <DocsContainer {...props} theme={useSyncExternalStore(onThemeChange, currentTheme)} />;
}

/** A page shows the table of props only where its stories ask for it, with `parameters.reference`. */
function Page() {
  const { reference } = useOf('meta', ['meta']).preparedMeta.parameters;
  return (
    <>
      <Title />
      <Description />
      {reference && <Primary />}
      {reference && <Controls />}
      <Stories title={reference ? 'More' : <></>} includePrimary={!reference} />
    </>
  );
}

export default {
  tags: ['autodocs'],
  globalTypes: {
    theme: {
      description: 'The theme of the games',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: [
          { value: 'default', title: 'Default theme' },
          ...Object.keys(themes).map((value) => ({ value, title: value })),
        ],
      },
    },
    locale: {
      description: 'The language of the games',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: Object.entries(locales).map(([value, { lang }]) => ({
          value,
          title: new Intl.DisplayNames(lang, { type: 'language' }).of(lang),
        })),
      },
    },
  },
  initialGlobals: { theme: 'default', locale: 'en' },
  argTypesEnhancers: [tidyTable],
  decorators: [withFrame],
  // Storybook asks for the source only after the play function.
  beforeEach: (story) => void emitTransformCode('…', story),
  parameters: {
    actions: { disable: true },
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true },
    docs: {
      container: Container,
      page: Page,
      canvas: { sourceState: 'shown' },
      source: {
        type: 'dynamic',
        language: 'tsx',
        transform: (_: string, story: StoryContext) => sourceOfStory(story),
      },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Recipes',
          'Brands',
          'Galleries',
          'The game',
          ['SnakeGame', 'Presets', 'Statuses', 'Props', 'Wiring'],
          'Ways to play',
          ['Modes', 'Rules', 'Players', 'Bots', 'SnakeReplay', 'Challenges', 'Campaign', 'SnakeContest'],
          'Parts',
          ['SnakeRoot', 'SnakeBoard', 'SnakeHud', 'SnakeOverlay', 'SnakeDPad', 'SnakeView'],
        ],
      },
    },
  },
} satisfies Preview;
