// @vitest-environment node
import { describe, expect, test, vi } from 'vitest';
import { createFakeBrowser, settle } from '../testing/browser';
import { createStore } from './store';

function readWords({ words = [], ...rest }, noteDamage) {
  const sound = words.filter((word) => typeof word === 'string');
  if (sound.length < words.length) noteDamage();
  return { ...rest, words: sound };
}

function open(browser) {
  const tab = browser.openTab();
  const store = createStore('key', readWords, tab);
  const listener = vi.fn();
  return {
    tab,
    listener,
    close: store.subscribe(listener),
    state: store.getState,
    words: () => store.getState().data.words,
    add: (word, options) => store.update((data) => ({ ...data, words: [...data.words, word] }), options),
  };
}

test('without a key the data lasts in memory', () => {
  const store = createStore(undefined, readWords, {});
  store.subscribe(() => {})();
  store.update(() => ({ words: ['a'] }));
  expect(store.getState()).toEqual({ data: { words: ['a'] }, error: undefined, damage: undefined });
});

test('the state keeps its identity until something changes, and looking writes nothing', () => {
  const browser = createFakeBrowser();
  browser.texts.set('key', '{ "words": ["a"], "version": 1, "other": 2 }');
  const store = open(browser);
  expect(store.state()).toBe(store.state());
  expect(browser.writes).toBe(0);
  store.add('b');
  expect(browser.json('key')).toMatchObject({ version: 1, words: ['a', 'b'], other: 2 });
});

describe('what cannot be read', () => {
  test.each([
    ['{"version":1,"words":["a",7,"b"]}', ['a', 'b']],
    ['{"version":1,"words":["a","b', []],
    ['{"version":1,"words":3}', []],
  ])('is set aside, and saving goes on: %s', (text, sound) => {
    const browser = createFakeBrowser();
    browser.texts.set('key', text);
    const store = open(browser);
    expect(store.state().damage.message).toMatch(/"key" cannot all be read/);
    store.add('c');
    expect(open(browser).state()).toEqual({ data: { words: [...sound, 'c'] } });
    expect(browser.texts.get('key:unreadable:1')).toBe(text);
  });

  test.each(['', 'dark', 'null', '{"theme":"dark"}', '{"version":2,"words":[{"version":1}]}'])(
    "stays where it is if it is someone else's: %s",
    (text) => {
      const browser = createFakeBrowser();
      browser.texts.set('key', text);
      open(browser).add('a');
      expect([open(browser).state(), browser.texts.get('key')]).toEqual([{ data: { words: ['a'] } }, text]);
    },
  );

  test('is not written over while there is no room to set it aside', () => {
    const browser = createFakeBrowser();
    const text = `{"version":1,"words":["${'a'.repeat(200)}`;
    browser.texts.set('key', text);
    browser.fill();
    const store = open(browser);
    store.add('b');
    expect([store.state().error?.field, browser.texts.get('key')]).toEqual(['storageKey', text]);
  });

  test('does not pile up', () => {
    const browser = createFakeBrowser();
    for (let count = 0; count < 9; count++) {
      browser.texts.set('key', `{"version":1,${count}`);
      open(browser).add('a');
    }
    expect(browser.texts.size).toBe(4);
  });
});

describe('failing storage', () => {
  test.each([
    ['blocked', (browser, fails) => (browser.blocked = fails)],
    ['full', (browser, fails) => (browser.quota = fails ? 0 : Infinity)],
  ])('that is %s is told, and catches up with the next change', (_, setFailing) => {
    const browser = createFakeBrowser();
    const store = open(browser);
    setFailing(browser, true);
    store.add('a');
    expect([store.words(), store.state().error.message]).toEqual([['a'], expect.stringMatching(/"key"/)]);
    setFailing(browser, false);
    open(browser).add('b');
    store.add('c');
    expect([store.state().error, open(browser).words()]).toEqual([undefined, ['b', 'a', 'c']]);
  });

  test('gives up only as much as it must, and nothing in vain', () => {
    const browser = createFakeBrowser();
    const makeRoom = ({ words }) => (words.length > 1 ? { words: words.slice(1) } : undefined);
    const store = open(browser);
    for (const letter of 'abc') store.add(letter.repeat(50));
    browser.fill(20);
    store.add('d'.repeat(50), { makeRoom });
    store.add('e'.repeat(500), { makeRoom });
    const initials = (words) => words.map((word) => word[0]).join('');
    expect([initials(open(browser).words()), initials(store.words())]).toEqual(['bcd', 'bcde']);
  });

  test('keeps only the latest change of a topic', () => {
    const browser = createFakeBrowser();
    const store = open(browser);
    browser.quota = 0;
    for (const word of 'abc') store.add(word, { topic: 'one' });
    browser.quota = Infinity;
    store.add('d');
    expect(open(browser).words()).toEqual(['c', 'd']);
  });
});

describe('two tabs', () => {
  test.each([0, 1, 20])('that write at the same instant both count, after %i earlier writes', (earlier) => {
    const browser = createFakeBrowser();
    const [first, second] = [open(browser), open(browser)];
    for (let count = 0; count < earlier; count++) first.add('old');
    const stale = new Map(browser.texts);
    first.add('a');
    first.add('b');
    browser.texts = stale;
    second.add('c');
    browser.deliver();
    browser.deliver();
    expect(second.words()).toEqual([...Array(earlier).fill('old'), 'c', 'a', 'b']);
    expect(second.listener).toHaveBeenLastCalledWith('otherTab');
  });

  test('bring back nothing that the host has removed', () => {
    const browser = createFakeBrowser();
    const store = open(browser);
    store.add('a');
    browser.texts.clear();
    browser.deliver();
    expect([store.words(), browser.texts.size]).toEqual([[], 0]);
  });
});

describe('after a crash of the browser', () => {
  test.each([
    ['nothing', () => {}, []],
    ['an earlier release', (browser) => browser.texts.set('key', '{"version":1,"words":["a"]}'), ['a']],
    ['this release', (browser) => open(browser).add('a'), ['a']],
  ])('the journal brings back what was written over %s', async (_, prepare, before) => {
    const browser = createFakeBrowser();
    prepare(browser);
    browser.commit();
    open(browser).add('b');
    browser.crash();
    const store = open(browser);
    await settle();
    expect([store.words(), store.listener.mock.calls]).toEqual([[...before, 'b'], [['recovery']]]);
  });

  test('also where another store of that key, which knew less, has closed', async () => {
    const browser = createFakeBrowser();
    const [idle, busy] = [open(browser), open(browser)];
    idle.add('a');
    browser.commit();
    await settle();
    busy.add('b');
    idle.close();
    browser.crash();
    const store = open(browser);
    await settle();
    expect(store.words()).toEqual(['a', 'b']);
  });

  test('but not over a later value that a host has brought from another device', async () => {
    const [here, there] = [createFakeBrowser(), createFakeBrowser()];
    const first = open(here);
    ['a', 'b'].forEach((word) => first.add(word));
    first.close();
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
    open(there).add('c');
    later.mockRestore();
    await settle();
    here.texts.set('key', there.texts.get('key'));
    const store = open(here);
    await settle();
    expect(store.words()).toEqual(['c']);
  });

  test.each([
    ['closed', (store) => store.close()],
    ['left', (store) => store.tab.leave()],
  ])('but not what a host removes once the page has %s', async (_, end) => {
    const browser = createFakeBrowser();
    const first = open(browser);
    first.add('a');
    end(first);
    browser.texts.clear();
    const store = open(browser);
    await settle();
    expect([store.words(), browser.journal.get('key')]).toEqual([[], undefined]);
  });
});
