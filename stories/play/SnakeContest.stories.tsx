import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { Contest } from '../examples/Contest';
import contest from '../examples/Contest?raw';
import { example, text } from '../kit/example';
import { SHORT_GAME } from '../kit/games';
import { eventually, playerOf } from '../kit/player';
import { pretendContest } from '../kit/pretendContest';
import { untilVisited } from '../kit/visitor';

/**
 * `<SnakeContest>` asks for a name, sends each game to your server, and shows the leaderboard and the prize.
 * These pages only pretend that server. For a real one, run `pnpm contest` in a clone.
 */
export default { title: 'Ways to play/SnakeContest' } satisfies Meta;

const contestStory = example(Contest, contest, { caption: text });

/** Thirty seconds, and three points win a coffee. */
export const Open: StoryObj = {
  ...contestStory,
  name: 'An open contest',
  beforeEach: pretendContest({ timeLimit: 30, foodCount: 3 }),
  play: untilVisited(({ canvas }) => eventually(() => canvas.getByText('Slinky'))),
};

/** One game, from the form to the rank and the code. */
export const Entry: StoryObj = {
  ...contestStory,
  name: 'A winning entry',
  tags: ['!autodocs'], // A page has room for one pretended server.
  beforeEach: pretendContest(SHORT_GAME),
  play: untilVisited(async (story) => {
    const name = await eventually(() => story.canvas.getByRole('textbox'));
    await userEvent.type(name, 'Viper{Enter}');
    await playerOf(story).reads('code', 'BEAN-7Q4K');
    await playerOf(story).reads('rank', '4');
    await expect(story.canvas.getAllByRole('listitem')[3]).toHaveTextContent('Viper');
  }),
};
