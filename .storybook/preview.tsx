import { Controls, Description, Primary, Stories, Title, useOf } from '@storybook/addon-docs/blocks';
import type { Preview, StoryContext } from '@storybook/react-vite';
import { themes } from '@snakekit/react-snake/themes';
import { emitTransformCode } from 'storybook/preview-api';
import { withFrame } from '../stories/kit/Frame';
import { sourceOfStory } from '../stories/kit/source';
import { tidyTable } from './table';
import { theme } from './theme';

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
        items: [
          { value: 'en', title: 'English' },
          { value: 'zhHans', title: '简体中文' },
          { value: 'zhHant', title: '繁體中文' },
        ],
      },
    },
  },
  initialGlobals: { theme: 'default', locale: 'en' },
  argTypesEnhancers: [tidyTable],
  decorators: [withFrame],
  // Storybook asks for the source only after the play function, and shows the story's own code until then.
  beforeEach: (story) => void emitTransformCode('…', story),
  parameters: {
    actions: { disable: true },
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true },
    docs: {
      theme,
      page: Page,
      codePanel: true,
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
          'Brands',
          'Galleries',
          'Recipes',
          'The game',
          ['SnakeGame', 'Presets', 'Statuses', 'Props', 'Wiring'],
          'Ways to play',
          ['Modes', 'Rules', 'Players', 'Bots', 'SnakeReplay', 'Challenges'],
          'Parts',
          ['SnakeRoot', 'SnakeBoard', 'SnakeHud', 'SnakeOverlay', 'SnakeDPad', 'SnakeView'],
        ],
      },
    },
  },
} satisfies Preview;
