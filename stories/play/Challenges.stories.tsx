import type { Meta, StoryObj } from '@storybook/react-vite';
import { DailyChallenge } from '../examples/DailyChallenge';
import dailyChallenge from '../examples/DailyChallenge?raw';
import { RaceYourself } from '../examples/RaceYourself';
import raceYourself from '../examples/RaceYourself?raw';
import { ShareCard } from '../examples/ShareCard';
import shareCard from '../examples/ShareCard?raw';
import { example, text } from '../kit/example';
import { eventually, playerOf } from '../kit/player';
import { toolbarProps } from '../kit/toolbar';
import { untilVisited } from '../kit/visitor';

/** The same rules, seed and turns give the same game everywhere. That makes ghosts, checked scores and a daily game. */
export default { title: 'Ways to play/Challenges' } satisfies Meta;

/** After each game you can watch it, and the next one races its ghost. */
export const Ghost: StoryObj = {
  ...example(RaceYourself, raceYourself),
  name: 'Race your ghost',
  play: untilVisited(async (story) => {
    await playerOf(story).click('start');
    await eventually(() => story.canvas.getByText(/^Verified score: [1-9]/));
  }),
};

/** `pictureOf` makes a card of a finished game, in its theme. */
export const Picture: StoryObj = {
  ...example(ShareCard, shareCard, { title: text }),
  name: 'A picture to share',
  play: untilVisited(async (story) => {
    await playerOf(story).click('start');
    await eventually(() => story.canvas.getByRole('img', { name: /^Download/ }));
  }),
};

/** A pure function from a date to rules: everyone gets the same game, with no server. */
export const Daily: StoryObj<{ day: string }> = {
  name: 'The daily challenge',
  render: ({ day }, story) => <DailyChallenge day={day} {...toolbarProps(story)} />,
  args: { day: '2027-03-14' },
  argTypes: {
    day: { control: 'select', options: Array.from({ length: 14 }, (_, index) => `2027-03-${index + 10}`) },
  },
  parameters: { file: dailyChallenge },
  play: untilVisited((story) => playerOf(story).reads('caption', story.args.day)),
};
