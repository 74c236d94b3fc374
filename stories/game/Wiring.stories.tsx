import type { Meta } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { OwnScreens } from '../examples/OwnScreens';
import ownScreens from '../examples/OwnScreens?raw';
import { OwnSounds } from '../examples/OwnSounds';
import ownSounds from '../examples/OwnSounds?raw';
import { RemoteControl } from '../examples/RemoteControl';
import remoteControl from '../examples/RemoteControl?raw';
import { SaveAndResume } from '../examples/SaveAndResume';
import saveAndResume from '../examples/SaveAndResume?raw';
import { SeedFromServer } from '../examples/SeedFromServer';
import seedFromServer from '../examples/SeedFromServer?raw';
import { example, slider, toggle } from '../kit/example';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { SHORT_GAME } from '../kit/games';
import { eventually, playerOf } from '../kit/player';
import { untilVisited } from '../kit/visitor';

/** One story for each prop of `<SnakeGame>` that ties it to your own code. */
export default {
  ...gameMeta,
  title: 'The game/Wiring',
  parameters: { actions: { disable: false } },
} satisfies Meta<GameArgs>;

/** The calls show in the Actions panel, as do those of the other callbacks. */
export const OnScore: GameStory = {
  name: 'onScore',
  args: { onScore: fn(), rules: SHORT_GAME },
  play: untilVisited(async (story) => {
    await playerOf(story).click('start');
    await eventually(() => expect(story.args.onScore).toHaveBeenLastCalledWith(3));
  }),
};

/** Called once per game, with the score and the whole game as a short string. */
export const OnGameOver: GameStory = {
  name: 'onGameOver',
  args: { onGameOver: fn(), rules: SHORT_GAME },
  play: untilVisited(async (story) => {
    await playerOf(story).click('start');
    const result = expect.objectContaining({
      score: 3,
      won: false,
      replay: expect.stringMatching(/^[\w-]+$/),
    });
    await eventually(() => expect(story.args.onGameOver).toHaveBeenCalledWith(result));
  }),
};

/** Called with `ready`, `playing`, `paused`, `over`, `won` or `error`. */
export const OnStatusChange: GameStory = {
  name: 'onStatusChange',
  args: { onStatusChange: fn() },
  play: untilVisited(async (story) => {
    await playerOf(story).press('{ArrowUp}p');
    await eventually(() => expect(story.args.onStatusChange).toHaveBeenLastCalledWith('paused'));
  }),
};

/** Every event of the engine, for your own effects or analytics. */
export const OnEvent: GameStory = {
  name: 'onEvent',
  args: { onEvent: fn(), rules: SHORT_GAME },
  play: untilVisited(async (story) => {
    await playerOf(story).click('start');
    const crash = expect.objectContaining({ type: 'crash', cause: 'edge' });
    await eventually(() => expect(story.args.onEvent).toHaveBeenCalledWith(crash));
  }),
};

/** Called when the player leaves a game for the start screen. */
export const OnQuit: GameStory = {
  name: 'onQuit',
  args: { onQuit: fn() },
  play: untilVisited(async (story) => {
    await playerOf(story).press('{ArrowUp}p');
    await playerOf(story).click('quit');
    await eventually(() => expect(story.args.onQuit).toHaveBeenCalledOnce());
  }),
};

/** Gets the error of a bad prop, and whatever a callback, bot or mode throws. */
export const OnError: GameStory = {
  name: 'onError',
  args: { onError: fn(), rules: { speed: -1, seed: 7 } },
  parameters: { showsError: true },
  play: untilVisited(({ args }) =>
    eventually(() =>
      expect(args.onError).toHaveBeenCalledWith(expect.objectContaining({ name: 'SnakeError' })),
    ),
  ),
};

/** Drives the game from outside. */
export const Ref: GameStory = {
  ...example(RemoteControl, remoteControl),
  name: 'ref',
  play: untilVisited(async (story) => {
    await userEvent.click(story.canvas.getByText('start()'));
    await playerOf(story).sees('playing');
    await userEvent.click(story.canvas.getByText('pause()'));
    await playerOf(story).sees('paused');
  }),
};

/** Start a game and put it away: it comes back paused, on the same move. `storageKey` does this by itself. */
export const Resume: GameStory = {
  ...example(SaveAndResume, saveAndResume),
  name: 'resume',
  play: untilVisited(async (story) => {
    await playerOf(story).press('{ArrowUp}');
    await playerOf(story).sees('playing');
    await userEvent.click(story.canvas.getByText('Put the game away'));
    await userEvent.click(story.canvas.getByText('Bring it back'));
    await playerOf(story).sees('paused');
  }),
};

/** Asked before each game. The game waits for the answer, and offers to try again if there is none. */
export const NextRules: GameStory = {
  ...example(SeedFromServer, seedFromServer, { milliseconds: slider(0, 5000), offline: toggle }),
  name: 'nextRules',
};

/** Replaces the start, pause or result screen, one at a time. The keys go on working. */
export const Screens: GameStory = {
  ...example(OwnScreens, ownScreens, { goal: slider(1, 30) }),
  name: 'screens',
  play: untilVisited(async (story) => {
    await playerOf(story).press('{ArrowUp}');
    await eventually(() => story.canvas.getByText('One more go'));
  }),
};

/** Files or functions of your own, under the player's sound switch. */
export const Sounds: GameStory = {
  ...example(OwnSounds, ownSounds, { pitch: slider(200, 2000) }),
  name: 'sounds',
};
