import type { StoryContext } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import type { InputType } from 'storybook/internal/types';
import { defaultIn } from './defaults';
import { type Look, toolbarProps } from './toolbar';

export const text: InputType = { control: 'text' };
export const toggle: InputType = { control: 'boolean' };
export const color: InputType = { control: 'color' };
export const slider = (min: number, max: number): InputType => ({ control: { type: 'range', min, max } });

/** A story that runs a file of `examples/`, and shows that same file as its source. */
export function example(
  Example: ComponentType<Look>,
  file: string,
  controls: Record<string, InputType> = {},
) {
  const props = Object.keys(controls);
  // A colour is no colour while it is being typed.
  const isReady = (prop: string, value: unknown) =>
    controls[prop] !== color || CSS.supports('color', `${value}`);
  return {
    render(args: object, story: Pick<StoryContext, 'globals'>) {
      const own = Object.entries(args).filter(([prop, value]) => prop in controls && isReady(prop, value));
      return <Example {...toolbarProps(story)} {...Object.fromEntries(own)} />;
    },
    args: Object.fromEntries(props.map((prop) => [prop, defaultIn(file, prop)])),
    argTypes: controls,
    parameters: { file, controls: { include: new RegExp(`^(${props.join('|')})$`) } },
  };
}
