import { afterEach, expect, test, vi } from 'vitest';
import { asStored, stubStorage } from '../testing/storage';
import { newLevel } from './level/level';

afterEach(() => vi.unstubAllGlobals());

async function openSite() {
  vi.resetModules();
  return {
    ...(await import('./scores')),
    ...(await import('./choices')),
    ...(await import('./store')),
    ...(await import('../edit/shelf')),
  };
}

const table = (at) => [50, 40, 30, 20, 10].map((score) => ({ score, at, replay: `${score}`.repeat(500) }));
const withReplay = (scores) => scores.filter(({ replay }) => replay).map(({ score }) => score);
const level = (name, side = 20) => newLevel(name, Array(side).fill('.'.repeat(side)), name);
const adding = (added) => (shelf) => ({ ...shelf, levels: [...shelf.levels, added] });

test('one bad entry costs only itself, is set aside, and saving goes on', async () => {
  const items = {
    'snakekit:levels': asStored({ levels: [level('A'), { ...level('B'), cells: 7 }, level('C')] }),
    'snakekit:scores': asStored({ a: [{ score: 3, at: 1 }, { score: 'x' }], b: 7 }),
    'snakekit:setup': asStored({ theme: 'neon', level: 'nowhere' }),
  };
  const storage = stubStorage({ ...items });
  const site = await openSite();
  expect(site.savedScores.get()).toEqual({ a: [{ score: 3, at: 1 }], b: [] });
  expect(site.savedChoices.get()).toEqual({ theme: 'neon' });
  expect(site.storageTrouble()).toBe('damaged');
  expect(storage.items).toEqual(items);

  site.savedShelf.update(adding(level('D')));
  site.setDamageAside();
  for (const [key, text] of Object.entries(items)) expect(storage.items[`${key}:unreadable:1`]).toBe(text);
  const next = await openSite();
  expect(next.savedShelf.get().levels.map(({ name }) => name)).toEqual(['A', 'C', 'D']);
  expect(next.storageTrouble()).toBeUndefined();
});

test('a level takes its room from the least of the replays, and no score is lost', async () => {
  const storage = stubStorage({ 'snakekit:scores': asStored({ old: table(1), recent: table(2) }) });
  storage.fill();
  const site = await openSite();
  site.savedShelf.update(adding(level('A')));

  expect(site.storageTrouble()).toBeUndefined();
  expect(storage.dataOf('levels').levels).toHaveLength(1);
  const { old, recent } = storage.dataOf('scores');
  expect([withReplay(old), withReplay(recent)]).toEqual(Array(2).fill([50, 40, 30, 20]));
  expect([...old, ...recent]).toHaveLength(10);
});

test('deleted levels give way next, and then the visitor is told, until there is room again', async () => {
  const shelf = { levels: [level('A')], deleted: [level('B'), level('C')] };
  const storage = stubStorage({ 'snakekit:levels': asStored(shelf) });
  storage.fill(150);
  const site = await openSite();
  site.savedShelf.update(adding(level('D')));
  expect(storage.dataOf('levels').deleted).toEqual([level('B')]);

  site.savedShelf.update(adding(level('E', 60)));
  expect(site.storageTrouble()).toBe('unsaved');
  expect(storage.dataOf('levels').deleted).toEqual([level('B')]);
  storage.quota = Infinity;
  site.savedShelf.update(adding(level('F')));
  expect(site.storageTrouble()).toBeUndefined();
  expect(storage.dataOf('levels').levels.map(({ name }) => name)).toEqual(['A', 'D', 'E', 'F']);
});

test("a game's stars take their room from replays too", async () => {
  const storage = stubStorage({ 'snakekit:scores': asStored({ old: table(1), recent: table(2) }) });
  storage.fill();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  (await openSite()).makeRoomForGame({ field: 'storageKey' });
  expect(() => storage.setItem('snakekit:journey', 'x'.repeat(4000))).not.toThrow();
  expect(withReplay(storage.dataOf('scores').recent)).toContain(50);
});

test('replays do not grow without a bound', async () => {
  const storage = stubStorage();
  const { addScore } = await openSite();
  for (let at = 0; at < 15; at++) addScore(`table ${at}`, { score: 1, at, replay: 'x'.repeat(100_000) });
  expect(storage.items['snakekit:scores'].length).toBeLessThan(1_010_000);
  expect(Object.keys(storage.dataOf('scores'))).toHaveLength(15);
  expect(storage.dataOf('scores')['table 14'][0].replay).toBeDefined();
});
