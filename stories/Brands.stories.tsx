import type { Meta, StoryObj } from '@storybook/react-vite';
import { Makiloop } from './brands/Makiloop';
import makiloop from './brands/Makiloop?raw';
import { Orbitpost } from './brands/Orbitpost';
import orbitpost from './brands/Orbitpost?raw';
import { Slinkwurst } from './brands/Slinkwurst';
import slinkwurst from './brands/Slinkwurst?raw';
import { example, slider, text } from './kit/example';

/** Three invented brands. Each is one short file and five small pictures, which are in `stories/brands`. */
export default { title: 'Brands', globals: { theme: 'default' } } satisfies Meta;

/** A mascot that stays upright, a jumper drawn on each cell of its body, and treats of three values. */
export const PetDeli: StoryObj = {
  ...example(Slinkwurst, slinkwurst, { caption: text, speed: slider(2, 15) }),
  name: 'A pet deli',
};

/** With no `tube`, the snake is a row of pictures. The clock makes it a contest, and tea adds no length. */
export const SushiBar: StoryObj = {
  ...example(Makiloop, makiloop, { caption: text, seconds: slider(10, 180) }),
  name: 'A sushi bar',
};

/** A head that turns, three bands for its flame, and pictures for walls. */
export const Courier: StoryObj = {
  ...example(Orbitpost, orbitpost, { caption: text, lives: slider(1, 9) }),
  name: 'A courier',
};
