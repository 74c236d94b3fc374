// A bare element lacks much of the game's code. These games would throw if they called any of it.
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { collectComplaints } from '../game';
import { openFolder, SCRIPT } from './folder';

const direction = fc.constantFrom('up', 'down', 'left', 'right');
const cell = fc.record({ x: fc.nat(3), y: fc.nat(3) });
const some = (fields) => fc.record(fields, { requiredKeys: [] });

const rules = some({
  width: fc.integer({ min: 4, max: 7 }),
  height: fc.integer({ min: 4, max: 7 }),
  seed: fc.nat(),
  start: some({ head: cell, direction, length: fc.integer({ min: 1, max: 3 }) }),
  edges: fc.constantFrom('solid', 'wrap'),
  speed: fc.constantFrom(60, 500, { base: 60, add: 10, every: 1, max: 200 }),
  winLength: fc.integer({ min: 2, max: 5 }),
  foodCount: fc.constantFrom(1, 2, 12, 50),
  foodAt: fc.array(cell, { maxLength: 3 }),
  timeLimit: fc.constant(1),
});
const switches = ['welcome', 'autoStart', 'autoFocus', 'globalKeys', 'turnBased'];
const settings = some({ rules, ...Object.fromEntries(switches.map((name) => [name, fc.boolean()])) });
const deed = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(fc.constant('turn'), direction) },
  { weight: 3, arbitrary: fc.constant(['wait']) },
  fc.tuple(fc.constantFrom('start', 'pause', 'resume', 'restart', 'quit', 'save', 'snapshot')),
  fc.tuple(fc.constant('setTurnBased'), fc.boolean()),
  fc.tuple(fc.constant('assign'), settings),
  fc.tuple(fc.constant('dispatch'), fc.constantFrom('pagehide', 'storage', 'blur', 'resize')),
  fc.constant(['move']),
);

/** Runs in the page, and gives the ways in which the games ended. */
async function play(games) {
  const reasons = new Set();
  const frame = () => new Promise(requestAnimationFrame);
  async function playOne({ settings, deeds }) {
    const element = Object.assign(document.createElement('snake-game'), settings);
    element.style = 'position: absolute; width: 200px';
    element.addEventListener('gameover', ({ detail }) => reasons.add(detail.reason));
    // Rules that do not fit are refused, as they should be.
    element.addEventListener('error', (event) => event.detail.field && event.preventDefault());
    const own = {
      wait: frame,
      assign: (more) => void Object.assign(element, more),
      dispatch: (type) => dispatchEvent(type === 'storage' ? new StorageEvent(type) : new Event(type)),
      move: async () => (element.remove(), await frame(), document.body.append(element)),
    };
    document.body.append(element);
    for (const [name, argument] of deeds) await (own[name] ? own[name](argument) : element[name](argument));
    await frame();
    element.remove();
  }
  while (games.length) await Promise.all(games.splice(0, 10).map(playOne));
  return [...reasons];
}

test('no game with only switches and plain rules needs another file', async ({ page }) => {
  const folder = await openFolder();
  const complaints = collectComplaints(page);
  const deeds = fc.array(deed, { minLength: 60, maxLength: 60 });
  await page.goto(folder.publish(SCRIPT));
  const reasons = await page.evaluate(
    play,
    fc.sample(fc.record({ settings, deeds }), { seed: 1, numRuns: 60 }),
  );
  folder.close();
  expect(complaints).toEqual([]);
  expect(reasons).toEqual(expect.arrayContaining(['crash', 'length']));
  expect(folder.served.filter((file) => file.endsWith('.js'))).toHaveLength(2);
});
