import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { htmlOf } from '../code/html';
import { compose } from './compose';
import { gameOf, inPublicFolder } from './game';

const htmlFor = (values) => htmlOf(gameOf(compose(values), inPublicFolder));
const attributesOf = (element) =>
  Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

test('imports become names, and data becomes JSON', () => {
  const html = htmlFor({
    theme: 'neon',
    'rules.level': 'garden',
    'rules.modes': 'portals,twin',
    'rules.players': '2',
    'bot.1': 'hard',
    globalKeys: 'on',
    soundEffects: 'none',
    'names.1': 'Ann, Jr',
    'style.maxWidth': '400',
  });
  expect(attributesOf(JSDOM.fragment(html).querySelector('snake-game'))).toEqual({
    theme: 'neon',
    level: 'garden',
    modes: 'portals twin',
    rules: '{"players":2}',
    bot: 'person hard',
    'global-keys': '',
    'sound-effects': '[]',
    names: '["","Ann, Jr"]',
    style: 'max-width: 400px',
  });
});

test('text stays text in an attribute, a child and the script', () => {
  const text = `"a" 'b' &amp;\n</script><i>`;
  const page = JSDOM.fragment(
    htmlFor({ caption: text, children: text, 'strings.title': text, 'sounds.eat': text }),
  );
  const game = page.querySelector('snake-game');
  expect(game.getAttribute('caption')).toBe(text);
  expect(JSON.parse(game.getAttribute('strings'))).toEqual({ title: text });
  expect(game.textContent.trim()).toBe(text);
  new Function('document', page.lastElementChild.textContent)(page);
  expect(game.sounds).toEqual({ eat: text });
});
