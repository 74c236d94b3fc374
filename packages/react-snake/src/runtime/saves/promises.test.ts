// @vitest-environment node
// A careless player at random, beside a model of what they were promised. Storage is only ever read by opening it.
import { portals } from '@snakekit/core/modes';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFakeBrowser, settle } from '../../testing/browser';
import { eating } from '../../testing/rules';
import { openRuntime } from '../../testing/runtime';

const FIVE_SECONDS = 50;
const MOST_TABS = 3;
const ROUND = { ...eating(4), seed: undefined, lives: 2, edges: 'wrap', walls: [{ x: 12, y: 8 }] };
const SETUPS = [
  { rules: ROUND },
  { rules: { ...ROUND, edges: 'solid' } },
  { rules: { ...ROUND, width: 21 }, nextRules: async () => ({ modes: [portals], timeLimit: 600 }) },
];

const propsOf = ({ key, setup }) => ({ storageKey: key, ...SETUPS[setup] });
const nameOf = ({ key, setup }) => `${key} ${setup}`;

/** Every game that a visitor would get back, one after another, and the best that they would see. */
async function lookInto(browser, place) {
  const visitor = openRuntime(propsOf(place), { browser });
  await settle();
  const { best } = visitor.state();
  const found = new Map();
  while (visitor.state().status === 'paused') {
    found.set(visitor.save().id, { moves: visitor.tick(), lives: visitor.state().lives });
    visitor.quit();
    visitor.change({ rules: {} });
    visitor.change({});
    await settle();
  }
  return { best, found };
}

function createWorld() {
  const browser = createFakeBrowser();
  const games = new Map();
  /** By place: the best of the games that have stood still, and of all. */
  const bests = new Map();
  const tabs = [];

  function open(place) {
    const tab = { place, errors: [] };
    const callbacks = {
      onError: (error) => tab.errors.push(error),
      onGameOver: ({ score }) => end(tab, score),
      onQuit: (result) => result && end(tab, result.score),
    };
    tab.game = openRuntime({ ...propsOf(place), ...callbacks }, { browser });
    tab.move = (next) => tab.game.change({ nextRules: undefined, ...propsOf((tab.place = next)) });
    tabs.push(tab);
  }

  function noteScore({ place }, score, isSafe) {
    const { safe = 0, any = 0 } = bests.get(nameOf(place)) ?? {};
    bests.set(nameOf(place), { place, any: Math.max(any, score), safe: Math.max(safe, isSafe ? score : 0) });
  }

  function end(tab, score) {
    const game = tab.played ?? games.get(tab.shown);
    // An end that could not be stored is known to this tab alone.
    if (game) game[tab.game.state().unsaved ? 'isInDoubt' : 'hasEnded'] = true;
    noteScore(game ?? { place: tab.began ?? tab.place }, score, !tab.game.state().unsaved);
    tab.played = undefined;
  }

  /** Notes how the game stands that this tab is playing. */
  function observe(tab) {
    const { status, lives, score, unsaved } = tab.game.state();
    const save = tab.game.save();
    tab.shown = save?.id;
    if (unsaved) expect(tab.errors.map(({ field }) => field)).toContain('storageKey');
    if (tab.played && tab.played.id !== save?.id) tab.played = undefined;
    if (status === 'playing') {
      if (!games.has(save.id)) games.set(save.id, { id: save.id, place: tab.place });
      tab.played = games.get(save.id);
      tab.played.tab = tab;
    }
    if (tab.played?.tab !== tab) return;
    const isRunning = status === 'playing';
    Object.assign(tab.played, { moves: save.moves, lives, isRunning, wasTold: unsaved });
    noteScore(tab.played, score, !isRunning && !unsaved);
  }

  async function act(tab, action) {
    action(tab.game);
    await settle();
    observe(tab);
    browser.deliver();
    await settle();
    tabs.forEach(observe);
  }

  function remove(tab) {
    tab.game.tab.kill();
    tabs.splice(tabs.indexOf(tab), 1);
  }

  const steps = {
    async play(tab, { way, seconds, blurs }) {
      for (const other of tabs)
        if (other !== tab && blurs) await act(other, (game) => game.runtime.interrupt());
      await act(tab, (game) => game.start());
      await act(tab, (game) => game.turn(way));
      await act(tab, (game) => game.clock.run(seconds * 1000));
    },
    pause: (tab) => act(tab, (game) => game.pause()),
    quit: (tab) => act(tab, (game) => game.quit()),
    async change(tab, { place }) {
      await steps.pause(tab);
      await act(tab, () => tab.move(place));
      // A key that no open page uses is left to the browser, which takes up to a minute.
      browser.commit();
    },
    async reload(tab) {
      await act(tab, (game) => (game.runtime.leave(), game.tab.leave()));
      remove(tab);
      open(tab.place);
    },
    kill: remove,
    crash() {
      browser.crash();
      browser.blocked = false;
      const places = tabs.splice(0).map(({ place }) => place);
      // The page that had begun a key's journal is gone, and the next to open that key takes it up.
      for (const key of 'ab') open({ key, setup: places[0].setup });
    },
    commit: () => browser.commit(),
    open: (_, { place }) => tabs.length < MOST_TABS && open(place),
    fill: () => browser.fill(20),
    block() {
      browser.commit();
      browser.blocked = true;
    },
    mend: () => Object.assign(browser, { quota: Infinity, blocked: false }),
  };

  let wasShortOfRoom = false;

  async function checkPlace({ place, safe, any }, afterCrash) {
    const { best, found } = await lookInto(browser.copy(afterCrash), place);
    expect(best).toBeGreaterThanOrEqual(safe);
    expect(best).toBeLessThanOrEqual(any);
    for (const id of found.keys()) expect(nameOf(games.get(id).place)).toBe(nameOf(place));
    for (const game of games.values()) {
      if (nameOf(game.place) !== nameOf(place) || game.wasTold || game.isInDoubt) continue;
      const back = found.get(game.id);
      if (game.hasEnded) expect(back).toBeUndefined();
      if (back) expect(back.lives).toBeLessThanOrEqual(game.lives);
      // When room is short, an older game gives way to a newer one.
      if (game.hasEnded || (wasShortOfRoom && !back)) continue;
      expect(back?.moves ?? 0).toBeGreaterThanOrEqual(game.moves - (game.isRunning ? FIVE_SECONDS : 0));
    }
  }

  return {
    async take({ name, tab, ...details }) {
      if (!tabs.length) open(details.place);
      await steps[name](tabs[tab % tabs.length], details);
      await settle();
      tabs.forEach(observe);
      wasShortOfRoom ||= browser.quota < Infinity;
    },
    async check() {
      const playing = tabs.filter(({ game }) => game.state().status === 'playing');
      const sharing = playing.filter(({ game }) => !game.state().unsaved).map(({ game }) => game.save().id);
      expect(new Set(sharing).size).toBe(sharing.length);
      for (const best of bests.values()) for (const crash of [false, true]) await checkPlace(best, crash);
    },
  };
}

const often = (name, times) => Array(times).fill(name);
const NAMES = [...often('play', 8), ...often('mend', 2), ...often('reload', 2)].concat(
  'pause quit change kill crash commit open fill block'.split(' '),
);
const step = fc.record({
  name: fc.constantFrom(...NAMES),
  tab: fc.nat(MOST_TABS),
  place: fc.record({ key: fc.constantFrom('a', 'a', 'b'), setup: fc.nat(SETUPS.length - 1) }),
  way: fc.constantFrom('right', 'right', 'up', 'down', 'left'),
  seconds: fc.constantFrom(0.3, 1, 2, 7),
  blurs: fc.boolean(),
});

test('nothing is lost in silence, no death is undone, and one tab plays a game', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 24 }), async (steps) => {
      const world = createWorld();
      for (const each of steps) {
        await world.take(each);
        await world.check();
      }
    }),
    { seed: 21, numRuns: 60 },
  );
});
