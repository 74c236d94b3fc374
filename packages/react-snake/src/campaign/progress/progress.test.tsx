import { expect, it, vi } from 'vitest';
import { useFakeDisplay } from '../../testing/display';
import { useStage } from '../index';
import { DETOUR, LANE, mountCampaign, QUICK, stageOf } from '../testing/campaign';

const display = useFakeDisplay();
const Best = () => <output>{useStage().replay}</output>;
const bestOn = (page) => page.container.querySelector('output').textContent;

function visit(ids = 'abc', changes = {}) {
  const stages = [...ids].map((id) => stageOf(id, changes[id]));
  return mountCampaign(display, { stages, storageKey: 'k', children: <Best /> });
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

it.each([
  'junk',
  'null',
  '{"version":2,"best":{}}',
  '{"version":1,"best":{},"campaign":null}',
  '{"version":1,"best":{},"campaign":{"cleared":[null]}}',
  '{"version":1,"best":{},"campaign":{"cleared":[{"id":"a","stars":9,"baggage":{"score":0}}]}}',
])('plays from memory beside %s, and leaves it alone', (junk) => {
  localStorage.setItem('k', junk);
  const page = visit();
  page.play(QUICK);
  page.click('to-map');
  expect([page.map(), localStorage.getItem('k')]).toEqual(['a:3 b:0 c:locked', junk]);
});

it('stores what a full storage refused, once there is room', () => {
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const page = visit();
  page.play(DETOUR);
  page.press('Enter');
  full.mockRestore();
  page.play(QUICK);
  page.unmount();
  expect(visit().map()).toBe('a:2 b:3 c:0');
});
