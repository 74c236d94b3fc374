import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { Journey } from '../examples/Journey';
import journey from '../examples/Journey?raw';
import { OwnCampaign } from '../examples/OwnCampaign';
import ownCampaign from '../examples/OwnCampaign?raw';
import { example, text, toggle } from '../kit/example';
import { playerOf } from '../kit/player';
import { untilVisited } from '../kit/visitor';

/** `<SnakeCampaign>` plays stages in a row, each with a goal and stars, and shows a map of them. */
export default { title: 'Ways to play/Campaign' } satisfies Meta;

const journeyStory = example(Journey, journey, { storageKey: text, unlocked: toggle });

/** Five worlds, each with a puzzle and a duel. The stars outlast a reload. */
export const TheJourney: StoryObj = {
  ...journeyStory,
  name: 'The journey',
  play: untilVisited((story) => playerOf(story).sees('ready')),
};

/** With `unlocked`, any stage can be tried. The arrows walk the map. */
export const EveryStage: StoryObj = {
  ...journeyStory,
  name: 'Every stage open',
  args: { storageKey: 'journey-open', unlocked: true },
  play: untilVisited(async ({ canvas }) =>
    expect(await canvas.findByRole('button', { name: /^Stage 30,/ })).toBeEnabled(),
  ),
};

/** A stage is data: a goal, marks for its stars, and any rules. Here the score carries on, and clearing all three wins a prize. */
export const Own: StoryObj = {
  ...example(OwnCampaign, ownCampaign, { unlocked: toggle }),
  name: 'Three stages of your own',
  play: untilVisited(async (story) => {
    await userEvent.click(await story.canvas.findByRole('button', { name: 'Map' }));
    await userEvent.click(story.canvas.getByRole('button', { name: /^Stage 1,/ }));
    await playerOf(story).reads('goal', 'Eat 3');
  }),
};
