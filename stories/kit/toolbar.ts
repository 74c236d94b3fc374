import type { SnakeGameProps } from '@snakekit/react-snake';
import * as locales from '@snakekit/react-snake/locales';
import { themes } from '@snakekit/react-snake/themes';
import type { StoryContext } from '@storybook/react-vite';

export type Look = Pick<SnakeGameProps, 'theme' | 'locale'>;

/** The props that the toolbar's switches stand for. Their defaults need none. */
export function toolbarProps({ globals }: Pick<StoryContext, 'globals'>): Look {
  const theme = themes[globals.theme as keyof typeof themes];
  const locale = globals.locale !== 'en' && locales[globals.locale as keyof typeof locales];
  return { ...(theme && { theme }), ...(locale && { locale }) };
}
