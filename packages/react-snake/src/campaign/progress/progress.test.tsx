import { describe, expect, it, vi } from 'vitest';
import { useFakeDisplay } from '../../testing/display';
import { useStage } from '../index';
import { DETOUR, LANE, mountCampaign, QUICK, stageOf } from '../testing/campaign';
import storedByRelease2 from './storedByRelease2.json';

const display = useFakeDisplay();
const Best = () => <output>{useStage().replay}</output>;
const bestOn = (page) => page.container.querySelector('output').textContent;

function visit(ids = 'abc', changes = {}, props = {}) {
  const stages = [...ids].map((id) => stageOf(id, changes[id]));
  return mountCampaign(display, { stages, storageKey: 'k', children: <Best />, ...props });
}

function clearFirst(keys) {
  const page = visit();
  page.play(keys);
  const best = bestOn(page);
  page.unmount();
  return best;
}

it('keeps the most stars and the best replay', () => {
  const best = clearFirst(QUICK);
  const page = visit();
  expect(page.map()).toBe('a:3 b:0 c:locked');
  page.open('a');
  page.play(DETOUR);
  expect(bestOn(page)).toBe(best);
  page.click('to-map');
  expect(page.map()).toBe('a:3 b:0 c:locked');
});

it('keeps stars when stages are added, reordered, or left out for a release', () => {
  clearFirst(DETOUR);
  const without = visit('bc');
  without.play(QUICK);
  without.unmount();
  expect(visit('xbyacz').map()).toBe('x:0 b:3 y:0 a:2 c:0 z:locked');
});

it('keeps the stars of a stage that has changed, and takes a new best replay for it', () => {
  clearFirst(QUICK);
  const page = visit('abc', { a: { rules: { ...LANE, width: 13 } } });
  expect(page.map()).toBe('a:3 b:0 c:locked');
  page.open('a');
  expect([bestOn(page), page.part('race')]).toEqual(['', null]);
  page.play(DETOUR);
  expect(bestOn(page)).not.toBe('');
});

it('brings an unfinished stage back paused in any order of stages, unless it has changed', () => {
  const page = visit();
  page.play(QUICK);
  page.press('Enter', 'ArrowRight');
  page.unmount();
  const changed = visit('abc', { b: { goal: { type: 'eat', count: 2 } } });
  expect([changed.status(), changed.map()]).toEqual(['ready', 'a:3 b:0 c:locked']);
  changed.unmount();
  const back = visit('xcab');
  expect(back.status()).toBe('paused');
  back.play(['Enter', 'ArrowRight']);
  back.click('to-map');
  expect(back.map()).toBe('x:0 c:0 a:3 b:3');
});

it('joins what two tabs have earned, and moves neither', () => {
  const [one, two] = [visit(), visit()];
  one.play(QUICK);
  one.press('Enter');
  one.play(DETOUR);
  two.play(DETOUR);
  two.hearOtherTab('k');
  expect([one.status(), two.text('title')]).toEqual(['won', 'Cleared!']);
  for (const tab of [one, two]) tab.click('to-map');
  expect([one.map(), two.map()]).toEqual(['a:3 b:2 c:0', 'a:3 b:2 c:0']);
});

const texts = () => Object.values({ ...localStorage });

it.each([
  'junk',
  '{"version":2,"best":{}}',
  '{"version":1,"best":{},"campaign":{"cleared":[{"id":"a","sta',
  '{"version":1,"best":{},"campaign":null}',
  '{"version":1,"best":{},"campaign":{"cleared":[null]}}',
  '{"version":1,"best":{},"campaign":{"cleared":[],"prize":{"text":{}}}}',
])('keeps %s, says so once, and goes on saving', (junk) => {
  localStorage.setItem('k', junk);
  const onError = vi.fn();
  const page = visit('abc', {}, { onError });
  page.play(QUICK);
  page.unmount();
  expect(onError).toHaveBeenCalledOnce();
  expect(texts()).toContain(junk);
  expect(visit().map()).toBe('a:3 b:0 c:locked');
});

it('loses only the one clearance that is damaged', () => {
  const page = visit();
  page.play(QUICK);
  page.play(['Enter', ...DETOUR]);
  page.unmount();
  const stored = JSON.parse(localStorage.getItem('k'));
  delete stored.campaign.cleared[0].baggage;
  localStorage.setItem('k', JSON.stringify(stored));
  const back = visit('abc', {}, { onError() {} });
  expect(back.map()).toBe('a:0 b:2 c:0');
  back.open('c');
  back.play(QUICK);
  back.unmount();
  expect(visit().map()).toBe('a:0 b:2 c:3');
});

it('keeps both stars when another tab writes at the same instant', () => {
  const [one, two] = [visit('a'), visit('b')];
  two.press('ArrowRight');
  one.press('ArrowRight');
  const seenByBoth = localStorage.getItem('k');
  one.play(['ArrowRight']);
  localStorage.setItem('k', seenByBoth);
  two.play(['Enter', 'ArrowRight']);
  one.hearOtherTab('k');
  [one, two].forEach((tab) => tab.unmount());
  expect(visit().map()).toBe('a:3 b:3 c:0');
});

it('takes another storageKey for another player, in mid-attempt too', () => {
  const page = visit();
  const as = (storageKey) => page.rerender({ stages: [...'abc'].map((id) => stageOf(id)), storageKey });
  page.play(QUICK);
  page.press('Enter', 'ArrowRight');
  as('other');
  expect([page.status(), page.text('title')]).toEqual(['ready', 'Title a']);
  page.play(DETOUR);
  as('k');
  page.play(['Enter', 'ArrowRight']);
  page.click('to-map');
  expect(page.map()).toBe('a:3 b:3 c:0');
  as('other');
  expect(page.map()).toBe('a:2 b:0 c:locked');
});

it('opens all that release 0.2 stored', () => {
  Object.entries(storedByRelease2).forEach(([key, text]) => localStorage.setItem(key, text));
  const onError = vi.fn();
  const page = visit('abc', { a: { rules: { ...LANE, lives: 3 } } }, { carry: ['score', 'lives'], onError });
  expect([page.status(), page.text('total'), page.text('lives')]).toEqual(['paused', '2', '2']);
  expect(page.part('sound').getAttribute('aria-pressed')).toBe('true');
  page.play(['Enter', 'ArrowRight']);
  page.click('to-map');
  expect(page.map()).toBe('a:2 b:3 c:3');
  page.open('b');
  expect(bestOn(page)).toBe(JSON.parse(storedByRelease2.k).campaign.cleared[1].best.replay);
  expect([page.part('race').getAttribute('aria-checked'), onError.mock.calls]).toEqual(['true', []]);
});

describe('in a full storage', () => {
  const sizeOf = (entries) => JSON.stringify(entries).length;
  const stored = (key) => JSON.parse(localStorage.getItem(key));

  /** Leaves room for so many more characters. */
  function fill(room) {
    const quota = sizeOf({ ...localStorage }) + room;
    const { setItem } = Storage.prototype;
    return vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
      const size = sizeOf({ ...localStorage, [key]: text });
      if (size > Math.max(quota, sizeOf({ ...localStorage })))
        throw new DOMException('', 'QuotaExceededError');
      setItem.call(this, key, text);
    });
  }

  it('makes room for stars from unfinished stages, and then from best replays', () => {
    const page = visit('abcdef', {}, { unlocked: true, onError() {} });
    const play = (id, keys) => {
      page.open(id);
      page.play(keys);
      page.click('to-map');
    };
    const replays = () => stored('k').campaign.cleared.filter(({ best }) => best).length;
    play('a', QUICK);
    for (const id of 'ef') play(id, ['ArrowRight', 'Escape']);
    fill(0);
    play('b', QUICK);
    expect([JSON.stringify(stored('k:game')).includes('"seed":"e"'), replays()]).toEqual([false, 2]);
    for (const id of 'cd') play(id, QUICK);
    expect(replays()).toBeLessThan(4);
    page.unmount();
    expect(visit('abcd').map()).toBe('a:3 b:3 c:3 d:3');
  });

  it('tells the player and onError, and stores the stars once there is room', () => {
    const full = fill(0);
    const onError = vi.fn();
    const page = visit('abc', {}, { onError });
    page.play(DETOUR);
    expect(page.container.querySelectorAll('[data-part=unsaved]')).toHaveLength(1);
    expect(page.text('stage-announcer')).toContain('not being saved');
    expect(onError.mock.calls.join()).toContain('Nothing can be saved under "k":');
    page.click('to-map');
    expect(page.text('unsaved')).toContain('not being saved');
    full.mockRestore();
    page.open('b');
    page.play(QUICK);
    expect(page.text('unsaved')).toBeFalsy();
    page.unmount();
    expect(visit().map()).toBe('a:2 b:3 c:0');
  });
});
