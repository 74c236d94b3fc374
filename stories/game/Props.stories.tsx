import type { Meta } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { type GameArgs, gameMeta, type GameStory } from '../kit/game';
import { SHORT_GAME } from '../kit/games';
import { botScores, eventually, playerOf } from '../kit/player';
import { untilVisited } from '../kit/visitor';

/** One story for each prop of `<SnakeGame>` that is plain data. The others are under Wiring. */
export default {
  ...gameMeta,
  title: 'The game/Props',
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
  play: untilVisited((story) => playerOf(story).reads('lives', '3')),
};

/** Steers in place of the player. A bot's game never sets a best score. */
export const Bot: GameStory = {
  name: 'bot',
  args: { bot: 'autopilot', autoStart: true },
  play: untilVisited(botScores),
};

/** A bot plays behind the start screen until the player starts a game. */
export const Attract: GameStory = { name: 'attract', args: { attract: 'autopilot' } };

/** Races the player against a replay, under its rules and seed. */
export const Ghost: GameStory = {
  name: 'ghost',
  args: { ghost: 'a recorded game' },
  play: untilVisited((story) => playerOf(story).reads('lead', '0')),
};

/** Play, then reload: the best score and the settings are still there. Without a key, nothing is stored. */
export const StorageKey: GameStory = { name: 'storageKey', args: { storageKey: 'storybook-snake' } };

/** A theme is plain data. The gallery shows them all. */
export const Theme: GameStory = { name: 'theme', args: { theme: 'neon', attract: 'autopilot' } };

/** `'step'` goes from cell to cell, as does any game under reduced motion. */
export const Motion: GameStory = { name: 'motion', args: { motion: 'step', attract: 'autopilot' } };

/** Lights only the cells near the head. */
export const Fog: GameStory = { name: 'fog', args: { fog: 4, attract: 'autopilot' } };

/** Ten languages are included, and the toolbar shows each. Only the one that you import is shipped. */
export const Locale: GameStory = {
  name: 'locale',
  args: { locale: 'zhHans' },
  play: untilVisited((story) => expect(playerOf(story).part('root')).toHaveAttribute('lang', 'zh-Hans')),
};

/** Replaces single texts of the locale. */
export const Strings: GameStory = {
  name: 'strings',
  args: { strings: { title: 'Hungry?', play: 'Dig in', score: 'Apples' } },
  play: untilVisited((story) => playerOf(story).reads('start', 'Dig in')),
};

/** A name for each seat, in the HUD, the result and speech. */
export const Names: GameStory = {
  name: 'names',
  args: { names: ['Ann', 'Robo'], bot: 'easy rival' },
  play: untilVisited((story) => playerOf(story).reads('hud', 'Robo')),
};

/** Stands at the top of the start, pause and result screens. */
export const Logo: GameStory = {
  name: 'logo',
  args: { logo: { src: 'favicon.svg', alt: 'Snakekit' } },
  play: untilVisited((story) =>
    eventually(() => expect(playerOf(story).part('logo')).toHaveAccessibleName('Snakekit')),
  ),
};

/** Offered at the start, and given on a win. Anyone can read the code in the page's source. */
export const Prize: GameStory = {
  name: 'prize',
  args: {
    prize: { text: '20% off', code: 'BEAN20', link: { href: '/shop', text: 'To the shop' } },
    rules: { ...SHORT_GAME, winScore: 3 },
  },
  play: untilVisited(async (story) => {
    await playerOf(story).click('start');
    await playerOf(story).reads('code', 'BEAN20');
  }),
};

/** Leaves out what you do not want. */
export const Hide: GameStory = {
  name: 'hide',
  args: { hide: ['best', 'sound', 'fullscreen'] },
  play: untilVisited(async (story) => {
    await playerOf(story).reads('score', '0');
    await expect(playerOf(story).part('sound')).toBeNull();
  }),
};

/** A line of text in the HUD. */
export const Caption: GameStory = {
  name: 'caption',
  args: { caption: 'Lunch break' },
  play: untilVisited((story) => playerOf(story).reads('caption', 'Lunch break')),
};

/** Goes on the root. The recipe for brand colours sets CSS variables through one. */
export const ClassName: GameStory = {
  name: 'className',
  args: { className: 'my-snake' },
  play: untilVisited((story) => expect(playerOf(story).part('root')).toHaveClass('my-snake')),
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
  play: untilVisited((story) => playerOf(story).reads('overlay', 'free coffee')),
};

/** No start screen: a bot plays at once, a player on the first click or steering key. */
export const AutoStart: GameStory = { name: 'autoStart', args: { autoStart: true } };

/** Greets the player on the start screen, and shows the last result there. */
export const Welcome: GameStory = { name: 'welcome', args: { welcome: true } };

/** Lets a click on the board, or any key, start a game. */
export const StartOn: GameStory = {
  name: 'startOn',
  args: { startOn: 'key', rules: { edges: 'wrap', seed: 7 } },
  play: untilVisited(async (story) => {
    await playerOf(story).press('x');
    await playerOf(story).sees('playing');
  }),
};

/** Goes back to the start screen by itself, as a kiosk should. */
export const ReturnAfter: GameStory = {
  name: 'returnAfter',
  args: { returnAfter: 1500, rules: SHORT_GAME },
  play: untilVisited(async (story) => {
    await playerOf(story).click('start');
    await playerOf(story).sees('over');
    await playerOf(story).sees('ready');
  }),
};

/** A game of bots starts by itself, and again after each end. */
export const Loop: GameStory = {
  name: 'loop',
  args: { loop: true, bot: 'autopilot', rules: { ...SHORT_GAME, winScore: 3 } },
  play: untilVisited(async (story) => {
    await playerOf(story).sees('won');
    await playerOf(story).sees('playing');
  }),
};

/** Sound and vibration are off until you or the player switch them on. There is no audio file to load. */
export const Sound: GameStory = {
  name: 'sound',
  args: { sound: true },
  play: untilVisited((story) =>
    expect(playerOf(story).part('sound')).toHaveAttribute('aria-pressed', 'true'),
  ),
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
  play: untilVisited(async (story) => {
    await playerOf(story).press('k');
    await playerOf(story).sees('playing');
  }),
};

/** Two keys are enough, for one hand or two switches: they turn to the snake's own left and right. */
export const TurnKeys: GameStory = {
  name: 'keys that turn',
  args: {
    keys: { turnLeft: ['j'], turnRight: ['k'] },
    strings: { keysHint: 'J and K turn.' },
    rules: { edges: 'wrap', seed: 7 },
  },
  play: untilVisited(async (story) => {
    await playerOf(story).press('j');
    await playerOf(story).sees('playing');
  }),
};

/** By default the D-pad shows only for touch. */
export const Dpad: GameStory = {
  name: 'dpad',
  args: { dpad: 'always', style: { width: 380 } },
  play: untilVisited((story) => eventually(() => expect(playerOf(story).part('dpad')).toBeVisible())),
};

/** One cell per key. A screen reader hears where the food is and what blocks the way. */
export const TurnBased: GameStory = {
  name: 'turnBased',
  args: { turnBased: true, rules: SHORT_GAME },
  play: untilVisited(async (story) => {
    await playerOf(story).press('{ArrowRight}{ArrowRight}{ArrowRight}');
    await playerOf(story).reads('score', '1');
  }),
};

/** Gives the board the focus on mounting. */
export const AutoFocus: GameStory = {
  name: 'autoFocus',
  tags: ['!autodocs'], // It would scroll the page to itself.
  args: { autoFocus: true },
  play: untilVisited((story) => expect(playerOf(story).part('board')).toHaveFocus()),
};

/** Hears keys while nothing has the focus. Text fields and buttons still get theirs. */
export const GlobalKeys: GameStory = {
  name: 'globalKeys',
  tags: ['!autodocs'], // It would take the arrows from the page.
  args: { globalKeys: true, rules: { edges: 'wrap', seed: 7 } },
  play: untilVisited(async (story) => {
    await userEvent.keyboard('{ArrowUp}');
    await playerOf(story).sees('playing');
  }),
};
