import { levels } from '@snakekit/react-snake/levels';
import * as presets from '@snakekit/react-snake/presets';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { checkSettings } from '../../../../../packages/contest/src/settings/settings';
import { compose } from '../compose';
import { gameOf, inPublicFolder } from '../game';
import { contestGame, contestSettings } from './contest';
import { frameOf, pageOf } from './page';

const gameFor = (values) => gameOf(compose(values), inPublicFolder);
const PROMOTION = { 'rules.winScore': '20', 'prize.text': 'A bun', 'prize.code': 'BUN20' };

test('whatever was typed or named stays text, in the file and in the snippet of its frame', () => {
  const text = `"a" 'b' &amp; </title></style></script><!--<script>alert(1)</script><img src=x>`;
  const paths = ['strings.title', 'caption', 'children', 'prize.text', 'prize.code', 'rules.foods.0.name'];
  const game = gameFor({ ...PROMOTION, ...Object.fromEntries(paths.map((path) => [path, text])) });
  const { document } = new JSDOM(pageOf(game, 'script')).window;
  const element = document.querySelector('snake-game');
  expect([...document.body.querySelectorAll('*')].map(({ localName }) => localName)).toEqual([
    'snake-game',
    'script',
    'script',
  ]);
  expect([document.title, element.getAttribute('caption'), element.textContent.trim()]).toEqual([
    text,
    text,
    text,
  ]);
  expect(JSON.parse(element.getAttribute('prize'))).toEqual({ text, code: text });
  expect(JSDOM.fragment(frameOf(game)).querySelector('iframe').title).toBe(text);
});

test('the file leaves out what would make a request', () => {
  const page = pageOf(gameFor({ nextRules: 'on', 'sounds.eat': '/eat.mp3' }), '');
  expect(page).not.toMatch(/api\/seed|eat\.mp3/);
});

test('the server takes the settings of any level, preset and mode', () => {
  const boards = [
    ...Object.keys(levels).map((level) => ({ 'rules.level': level, preset: 'paper' })),
    ...Object.keys(presets).map((preset) => ({ preset })),
    { 'rules.modes': 'portals,gates', 'rules.seed': '7', 'rules.players': '2', 'bot.1': 'easy' },
  ];
  for (const board of boards) {
    const json = JSON.stringify(contestSettings({ ...PROMOTION, ...board }, ' A1 \r\n\r\nB 2\nA1'));
    const { rules, prize } = checkSettings(JSON.parse(json));
    expect([rules.playable.timeLimit, rules.playable.winScore]).toEqual([60, undefined]);
    expect(prize).toMatchObject({ score: 20, codes: ['A1', 'B 2'], text: 'A bun' });
  }
});

test("a contest's page holds no code", () => {
  const page = pageOf(contestGame(gameFor(PROMOTION)), '');
  expect([page.includes('BUN20'), page.includes('contest="/api"')]).toEqual([false, true]);
});
