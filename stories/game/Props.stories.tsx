import type { Meta } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { RemoteControl } from '../examples/RemoteControl';
import remoteControl from '../examples/RemoteControl?raw';
import { example } from '../kit/example';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { botScores, eventually, playerOf, SHORT_GAME } from '../kit/player';

/** One story for each prop of `<SnakeGame>`. */
export default {
  ...gameMeta,
  title: 'The game/Props',
  parameters: { actions: { disable: false } },
} satisfies Meta<GameArgs>;

/** Rules, look and flow in one value. Other props override it, and `rules` merges field by field. */
export const Preset: GameStory = {
  name: 'preset',
  args: { preset: 'wormy', rules: { width: 24, height: 16, seed: 7 } },
};

/** Every field is optional. A change applies at once before a game starts, otherwise at the next game. */
export const Rules: GameStory = {
  name: 'rules',
  args: { rules: { width: 24, height: 16, edges: 'wrap', speed: 10, foodCount: 5, lives: 3, seed: 7 } },
  play: (story) => playerOf(story).reads('lives', '3'),
};

/** Steers in place of the player. A bot's game never sets a best score. */
export const Bot: GameStory = { name: 'bot', args: { bot: 'autopilot', autoStart: true }, play: botScores };

/** A bot plays behind the start screen until the player starts a game. */
export const Attract: GameStory = { name: 'attract', args: { attract: 'autopilot' } };

/** Races the player against a replay, under its rules and seed. */
export const Ghost: GameStory = {
  name: 'ghost',
  args: { ghost: 'a recorded game' },
  play: (story) => playerOf(story).reads('lead', '0'),
};

/** Play, then reload: the best score and the settings are still there. Without a key, nothing is stored. */
export const StorageKey: GameStory = { name: 'storageKey', args: { storageKey: 'storybook-snake' } };

/** A theme is plain data. The gallery shows them all. */
export const Theme: GameStory = { name: 'theme', args: { theme: 'neon', attract: 'autopilot' } };

/** `'step'` goes from cell to cell, as does any game under reduced motion. */
export const Motion: GameStory = { name: 'motion', args: { motion: 'step', attract: 'autopilot' } };

/** Lights only the cells near the head. */
export const Fog: GameStory = { name: 'fog', args: { fog: 4, attract: 'autopilot' } };

/** English and both Chinese scripts are included. Only the one that you import is shipped. */
export const Locale: GameStory = {
  name: 'locale',
  args: { locale: 'zhHans' },
  play: (story) => expect(playerOf(story).part('root')).toHaveAttribute('lang', 'zh-Hans'),
};

/** Replaces single texts of the locale. */
export const Strings: GameStory = {
  name: 'strings',
  args: { strings: { title: 'Hungry?', play: 'Dig in', score: 'Apples' } },
  play: (story) => playerOf(story).reads('start', 'Dig in'),
};

/** A line of text in the HUD. */
export const Caption: GameStory = {
  name: 'caption',
  args: { caption: 'Lunch break' },
  play: (story) => playerOf(story).reads('caption', 'Lunch break'),
};

/** Goes on the root. The recipe for brand colours sets CSS variables through one. */
export const ClassName: GameStory = {
  name: 'className',
  args: { className: 'my-snake' },
  play: (story) => expect(playerOf(story).part('root')).toHaveClass('my-snake'),
};

/** The game fits any width or height that you give it, with square cells. */
export const Style: GameStory = {
  name: 'style',
  args: { style: { width: 300, colorScheme: 'dark', boxShadow: '0 16px 40px #0005' } },
};

/** Goes below the buttons of the start, pause and result screens. */
export const Children: GameStory = {
  name: 'children',
  args: { children: 'Score 20 for a free coffee.' },
  play: (story) => playerOf(story).reads('overlay', 'free coffee'),
};

/** No start screen: a bot plays at once, a player on the first click or steering key. */
export const AutoStart: GameStory = { name: 'autoStart', args: { autoStart: true } };

/** Greets the player on the start screen, and shows the last result there. */
export const Welcome: GameStory = { name: 'welcome', args: { welcome: true } };

/** Lets a click on the board, or any key, start a game. */
export const StartOn: GameStory = {
  name: 'startOn',
  args: { startOn: 'key', rules: { edges: 'wrap', seed: 7 } },
  async play(story) {
    await playerOf(story).press('x');
    await playerOf(story).sees('playing');
  },
};

/** Goes back to the start screen by itself, as a kiosk should. */
export const ReturnAfter: GameStory = {
  name: 'returnAfter',
  args: { returnAfter: 1500, rules: SHORT_GAME },
  async play(story) {
    await playerOf(story).click('start');
    await playerOf(story).sees('over');
    await playerOf(story).sees('ready');
  },
};

/** Sound and vibration are off until you or the player switch them on. There is no audio file to load. */
export const Sound: GameStory = {
  name: 'sound',
  args: { sound: true },
  play: (story) => expect(playerOf(story).part('sound')).toHaveAttribute('aria-pressed', 'true'),
};

/** Which effects sound. */
export const SoundEffects: GameStory = { name: 'soundEffects', args: { sound: true, soundEffects: ['eat'] } };

/** Rebinds keys, here to those of vi. An action that is left out keeps its defaults. */
export const Keys: GameStory = {
  name: 'keys',
  args: {
    keys: { left: ['h'], down: ['j'], up: ['k'], right: ['l'] },
    strings: { keysHint: 'H, J, K and L steer.' },
    rules: { edges: 'wrap', seed: 7 },
  },
  async play(story) {
    await playerOf(story).press('k');
    await playerOf(story).sees('playing');
  },
};

/** By default the D-pad shows only for touch. */
export const Dpad: GameStory = {
  name: 'dpad',
  args: { dpad: 'always', style: { width: 380 } },
  play: (story) => eventually(() => expect(playerOf(story).part('dpad')).toBeVisible()),
};

/** One cell per key. A screen reader hears where the food is and what blocks the way. */
export const TurnBased: GameStory = {
  name: 'turnBased',
  args: { turnBased: true, rules: SHORT_GAME },
  async play(story) {
    await playerOf(story).press('{ArrowRight}{ArrowRight}{ArrowRight}');
    await playerOf(story).reads('score', '1');
  },
};

/** Gives the board the focus on mounting. */
export const AutoFocus: GameStory = {
  name: 'autoFocus',
  tags: ['!autodocs'], // It would scroll the page to itself.
  args: { autoFocus: true },
  play: (story) => expect(playerOf(story).part('board')).toHaveFocus(),
};

/** Hears keys while nothing has the focus. Text fields and buttons still get theirs. */
export const GlobalKeys: GameStory = {
  name: 'globalKeys',
  tags: ['!autodocs'], // It would take the arrows from the page.
  args: { globalKeys: true, rules: { edges: 'wrap', seed: 7 } },
  async play(story) {
    await userEvent.keyboard('{ArrowUp}');
    await playerOf(story).sees('playing');
  },
};

/** The calls show in the Actions panel, as do those of the other callbacks. */
export const OnScore: GameStory = {
  name: 'onScore',
  args: { onScore: fn(), rules: SHORT_GAME },
  async play(story) {
    await playerOf(story).click('start');
    await eventually(() => expect(story.args.onScore).toHaveBeenLastCalledWith(3));
  },
};

/** Called once per game, with the score and the whole game as a short string. */
export const OnGameOver: GameStory = {
  name: 'onGameOver',
  args: { onGameOver: fn(), rules: SHORT_GAME },
  async play(story) {
    await playerOf(story).click('start');
    const result = expect.objectContaining({
      score: 3,
      won: false,
      replay: expect.stringMatching(/^[\w-]+$/),
    });
    await eventually(() => expect(story.args.onGameOver).toHaveBeenCalledWith(result));
  },
};

/** Called with `ready`, `playing`, `paused`, `over`, `won` or `error`. */
export const OnStatusChange: GameStory = {
  name: 'onStatusChange',
  args: { onStatusChange: fn() },
  async play(story) {
    await playerOf(story).press('{ArrowUp}p');
    await eventually(() => expect(story.args.onStatusChange).toHaveBeenLastCalledWith('paused'));
  },
};

/** Every event of the engine, for your own effects or analytics. */
export const OnEvent: GameStory = {
  name: 'onEvent',
  args: { onEvent: fn(), rules: SHORT_GAME },
  async play(story) {
    await playerOf(story).click('start');
    const crash = expect.objectContaining({ type: 'crash', cause: 'edge' });
    await eventually(() => expect(story.args.onEvent).toHaveBeenCalledWith(crash));
  },
};

/** Called when the player leaves a game for the start screen. */
export const OnQuit: GameStory = {
  name: 'onQuit',
  args: { onQuit: fn() },
  async play(story) {
    await playerOf(story).press('{ArrowUp}p');
    await playerOf(story).click('quit');
    await eventually(() => expect(story.args.onQuit).toHaveBeenCalledOnce());
  },
};

/** Gets the error of a bad prop, and whatever a callback, bot or mode throws. */
export const OnError: GameStory = {
  name: 'onError',
  args: { onError: fn(), rules: { speed: -1, seed: 7 } },
  parameters: { showsError: true },
  play: ({ args }) =>
    eventually(() =>
      expect(args.onError).toHaveBeenCalledWith(expect.objectContaining({ name: 'SnakeError' })),
    ),
};

/** Drives the game from outside. */
export const Ref: GameStory = {
  ...example(RemoteControl, remoteControl),
  name: 'ref',
  async play(story) {
    await userEvent.click(story.canvas.getByText('start()'));
    await playerOf(story).sees('playing');
    await userEvent.click(story.canvas.getByText('pause()'));
    await playerOf(story).sees('paused');
  },
};
