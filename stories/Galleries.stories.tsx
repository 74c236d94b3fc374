import type { Meta, StoryObj } from '@storybook/react-vite';
import { LevelGallery, ModeGallery, ThemeGallery } from './examples/Galleries';
import galleries from './examples/Galleries?raw';
import { example } from './kit/example';

/** The autopilot plays each game until you take over. Those out of view rest. */
export default {
  title: 'Galleries',
  parameters: { docs: { canvas: { sourceState: 'hidden' } } },
} satisfies Meta;

export const Themes: StoryObj = example(ThemeGallery, galleries);
export const Modes: StoryObj = example(ModeGallery, galleries);
export const Levels: StoryObj = example(LevelGallery, galleries);
