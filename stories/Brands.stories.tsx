import type { Meta, StoryObj } from '@storybook/react-vite';
import { Makiloop } from './brands/Makiloop';
import makiloop from './brands/Makiloop?raw';
import { Orbitpost } from './brands/Orbitpost';
import orbitpost from './brands/Orbitpost?raw';
import { Slinkwurst } from './brands/Slinkwurst';
import slinkwurst from './brands/Slinkwurst?raw';
import { example, slider } from './kit/example';

/** Three invented brands. Each has a logo, a goal, a prize and a language, from one short file and six small pictures in `stories/brands`. Their texts are model-written. */
export default { title: 'Brands', globals: { theme: 'default', locale: 'en' } } satisfies Meta;

/** In German: a mascot that stays upright, a jumper drawn on each cell of its body, and treats of three values. */
export const PetDeli: StoryObj = {
  ...example(Slinkwurst, slinkwurst, { goal: slider(1, 100), speed: slider(2, 15) }),
  name: 'A pet deli',
};

/** In Japanese. With no `tube`, the snake is a row of pictures. The clock runs, and tea adds no length. */
export const SushiBar: StoryObj = {
  ...example(Makiloop, makiloop, { goal: slider(1, 100), seconds: slider(10, 180) }),
  name: 'A sushi bar',
};

/** In Spanish: a head that turns, three bands for its flame, and pictures for walls. */
export const Courier: StoryObj = {
  ...example(Orbitpost, orbitpost, { goal: slider(1, 100), lives: slider(1, 9) }),
  name: 'A courier',
};
