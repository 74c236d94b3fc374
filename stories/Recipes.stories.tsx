import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { BrandColors } from './examples/BrandColors';
import brandColors from './examples/BrandColors?raw';
import { CustomHud } from './examples/CustomHud';
import customHud from './examples/CustomHud?raw';
import { FurtherDown } from './examples/FurtherDown';
import furtherDown from './examples/FurtherDown?raw';
import { Graph } from './examples/Graph';
import graph from './examples/Graph?raw';
import { Header } from './examples/Header';
import header from './examples/Header?raw';
import { NotFound } from './examples/NotFound';
import notFound from './examples/NotFound?raw';
import { Promotion } from './examples/Promotion';
import promotion from './examples/Promotion?raw';
import { Quiz } from './examples/Quiz';
import quiz from './examples/Quiz?raw';
import { SvgBoard } from './examples/SvgBoard';
import svgBoard from './examples/SvgBoard?raw';
import { WaitingScreen } from './examples/WaitingScreen';
import waitingScreen from './examples/WaitingScreen?raw';
import { color, example, slider, text } from './kit/example';
import { LandingPage, ProfilePage } from './kit/pages';
import { eventually, playerOf } from './kit/player';
import { toolbarProps } from './kit/toolbar';
import { untilVisited } from './kit/visitor';

/** Each recipe is one file, shown whole. Set it up in the controls, and paste it into your app. */
export default { title: 'Recipes' } satisfies Meta;

/** The level is text, and the arrow keys work as soon as the page opens. */
export const NotFoundPage: StoryObj = {
  ...example(NotFound, notFound, { heading: text, home: text, speed: slider(2, 20) }),
  name: 'A 404 page',
  // Among the other recipes, it leaves the arrows to the page.
  render: (args, story) => (
    <NotFound {...toolbarProps(story)} {...args} globalKeys={story.viewMode !== 'docs'} />
  ),
  play: untilVisited((story) => playerOf(story).sees('ready')),
};

/** The autopilot plays until the visitor takes over, and the game goes when the promise settles. */
export const Waiting: StoryObj = {
  ...example(WaitingScreen, waitingScreen, { seconds: slider(1, 60), caption: text }),
  name: 'A waiting screen',
  play: untilVisited(async (story) => {
    await userEvent.click(story.canvas.getByRole('button'));
    await playerOf(story).sees('ready');
    await eventually(() => story.canvas.getByText('Your report is ready.'));
    await expect(playerOf(story).part('root')).toBeNull();
  }),
};

/** A logo, a goal and a coupon. Anyone can read this code in the page's source; a contest's must be earned. */
export const Coupon: StoryObj = {
  ...example(Promotion, promotion, { goal: slider(1, 50), offer: text, code: text }),
  name: 'A promotion',
  play: untilVisited((story) => playerOf(story).reads('offer', 'A free croissant')),
};

/** Eat the right word. A wrong one costs a life, and the result lists what to practise. */
export const Vocabulary: StoryObj = {
  ...example(Quiz, quiz, { lives: slider(1, 5), speed: slider(1, 10) }),
  name: 'A vocabulary quiz',
  play: untilVisited((story) => playerOf(story).reads('question', 'butterfly')),
};

/** Each busy day is a food. The autopilot clears the year, and starts again. */
export const Contributions: StoryObj = {
  ...example(Graph, graph, { body: color, speed: slider(2, 60) }),
  name: 'A contribution graph',
  decorators: (Story) => (
    <ProfilePage>
      <Story />
    </ProfilePage>
  ),
  play: untilVisited((story) => playerOf(story).sees('playing')),
};

/** The page shows through. The snake takes no focus or keys, and rests out of view and under reduced motion. */
export const Banner: StoryObj = {
  ...example(Header, header, { body: color, food: color }),
  name: 'A transparent header',
  decorators: (Story) => (
    <LandingPage>
      <Story />
    </LandingPage>
  ),
  play: untilVisited(async (story) => {
    await playerOf(story).sees('playing');
    await userEvent.tab();
    await expect(story.canvas.getByRole('textbox')).toHaveFocus();
  }),
};

/** The `lazy` entry holds the game's room, and fetches the game only when it comes near the viewport. */
export const Lazy: StoryObj = {
  ...example(FurtherDown, furtherDown, { caption: text }),
  name: 'Loaded when it is near',
  play: untilVisited((story) => playerOf(story).reads('caption', 'Fetched')),
};

/** CSS variables restyle the whole game, canvas included. */
export const Brand: StoryObj = {
  ...example(BrandColors, brandColors, { field: color, body: color, food: color, radius: slider(0, 40) }),
  name: 'Brand colours',
};

/** `useSnake` selects from the game's store, and `useSnakeActions` drives it. */
export const Hud: StoryObj = {
  ...example(CustomHud, customHud, { goal: slider(1, 50), lives: slider(1, 8) }),
  name: 'A custom HUD',
  play: untilVisited(({ canvas }) => expect(canvas.getByRole('img', { name: '3 lives' })).toBeVisible()),
};

/** `useSnakeSnapshot` gives the board as plain JSON. Keys, swipes, screens and announcements stay. */
export const Svg: StoryObj = {
  ...example(SvgBoard, svgBoard, { length: slider(1, 60), hueStep: slider(0, 60) }),
  name: 'A board drawn as SVG',
  play: untilVisited(async (story) => {
    const head = () => playerOf(story).part('board').querySelector('circle')?.outerHTML;
    const first = await eventually(() => head() ?? Promise.reject(new Error('No head')));
    await eventually(() => expect(head()).not.toBe(first));
    await expect(story.canvasElement.querySelector('canvas')).toBeNull();
  }),
};
