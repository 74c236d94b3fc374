import type { Meta } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Crash } from '../examples/Crash';
import crash from '../examples/Crash?raw';
import { PauseAtThree } from '../examples/PauseAtThree';
import pauseAtThree from '../examples/PauseAtThree?raw';
import { example } from '../kit/example';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { botScores, playerOf } from '../kit/player';
import { untilVisited } from '../kit/visitor';

/** The root's `data-status` and `onStatusChange` tell which screen is up. Here a bot gets to each. */
export default { ...gameMeta, title: 'The game/Statuses' } satisfies Meta<GameArgs>;

const piloted = { bot: 'autopilot', autoStart: true } as const;

/** Mounting takes no focus and no keys. Until a game starts, no frame and no timer runs. */
export const Ready: GameStory = { play: untilVisited((story) => playerOf(story).sees('ready')) };

/** A plain move repaints a few cells of a canvas, and causes no React render. */
export const Playing: GameStory = { args: piloted, play: untilVisited(botScores) };

/** Space or P pauses. So does leaving the board, the tab or the view. */
export const Paused: GameStory = {
  ...example(PauseAtThree, pauseAtThree),
  play: untilVisited((story) => playerOf(story).sees('paused')),
};

/** After the end, keys are ignored for half a second, so a late turn does not start a new game. */
export const Over: GameStory = {
  ...example(Crash, crash),
  play: untilVisited((story) => playerOf(story).sees('over')),
};

/** A game is won at `winScore` or `winLength`, or when the snake fills the board. */
export const Won: GameStory = {
  args: { ...piloted, rules: { width: 6, height: 6, speed: 120, seed: 7 } },
  play: untilVisited((story) => playerOf(story).sees('won')),
};

/** A bad prop never takes the app down. The box says what to change, and `onError` gets the same. */
export const BadProp: GameStory = {
  name: 'Error',
  args: { rules: { width: -3, seed: 7 }, onError: fn() },
  parameters: { showsError: true },
  play: untilVisited((story) => playerOf(story).reads('overlay', 'rules.width')),
};
