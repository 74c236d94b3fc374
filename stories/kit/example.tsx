import type { StoryContext } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { type Look, toolbarProps } from './toolbar';

export const showing = (file: string) => ({ docs: { source: { code: file } } });

/** A story that runs a file of `examples/`, and shows that same file as its source. */
export const example = (Example: ComponentType<Look>, file: string) => ({
  render: (_: unknown, story: Pick<StoryContext, 'globals'>) => <Example {...toolbarProps(story)} />,
  parameters: { ...showing(file), controls: { exclude: /./ } },
});
