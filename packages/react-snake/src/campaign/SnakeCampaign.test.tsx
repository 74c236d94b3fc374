import { act, fireEvent } from '@testing-library/react';
import { Profiler, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { zhHant } from '../locales';
import { useFakeDisplay } from '../testing/display';
import { judgeReplay, SnakeCampaign, useStage } from './index';
import { CRASH, DETOUR, LANE, mountCampaign, QUICK, stageOf } from './testing/campaign';

const display = useFakeDisplay();
const stages = [stageOf('a', { intro: 'Off you go.' }), stageOf('b'), stageOf('c')];
const mount = (props?, Wrapper?) => mountCampaign(display, { stages, ...props }, Wrapper);

it('leads a newcomer through the stages by keys, and calls each callback once', () => {
  const [onStageStart, onStageEnd, onComplete] = [vi.fn(), vi.fn(), vi.fn()];
  const page = mount({ onStageStart, onStageEnd, onComplete }, StrictMode);
  expect(page.text('stage-announcer')).toBe('Stage 1: Title a. Off you go. Goal: Eat 1.');
  page.play(DETOUR);
  expect(page.part('stars').getAttribute('aria-label')).toBe('2 of 3 stars');
  expect(page.text('stage-announcer')).toMatch(/Cleared! 2 of 3 stars: 4 moves.\s+Next star: 2 moves/);
  for (const id of ['b', 'c']) {
    page.press('Enter');
    expect([page.status(), page.text('title')]).toEqual(['ready', `Title ${id}`]);
    page.play(QUICK);
  }
  expect(page.text('title')).toBe('Every stage cleared!');
  page.press('r');
  page.play(QUICK);
  page.press('Enter');
  expect(page.map()).toBe('a:2 b:3 c:3');
  expect(onStageStart.mock.calls.map(([{ id }]) => id)).toEqual(['a', 'b', 'c', 'c']);
  expect(onStageEnd).toHaveBeenCalledTimes(4);
  expect(onComplete.mock.calls).toEqual([[{ stars: 8, of: 9 }]]);
  const [{ replay, stage }] = onStageEnd.mock.calls[0];
  expect(judgeReplay(stage, replay)).toMatchObject({ cleared: true, stars: 2 });
  expect(localStorage).toHaveLength(0);
});

it('retries on R at once, in play and after a crash, while other keys leave the result up', () => {
  const page = mount();
  page.press(...CRASH, 'Enter', 'Escape', 'ArrowUp');
  expect([page.status(), page.text('title')]).toEqual(['over', 'Game over']);
  page.press('r', 'ArrowUp', 'r', ...QUICK);
  expect(page.part('stars').dataset.stars).toBe('3');
});

it.each([
  [CRASH, 'Game over: Eat 1, 0 / 1. The snake hit the edge.'],
  [QUICK, 'Cleared! 3 of 3 stars: 2 moves.'],
])('tells the end of a stage in one live region (%#)', async (keys, news) => {
  const page = mount();
  page.play(keys);
  await act(async () => {});
  expect(page.text('stage-announcer').trim()).toBe(news);
  expect(page.text('announcer')).not.toMatch(/Game over|win|Score/);
});

it('leaves out the closing mark of a title that it reads out', () => {
  const page = mount({ stages: [stageOf('a', { title: 'Run!' }), stages[1]] });
  expect(page.text('stage-announcer')).toMatch(/^Stage 1: Run\. /);
});

it('keeps every stop of a long world in order, and walks from one stretch to the next', () => {
  const ids = Array.from({ length: 94 }, (_, index) => `s${index}`);
  const page = mount({ stages: ids.map((id) => stageOf(id)), unlocked: true });
  expect(page.map().replaceAll(':0', '')).toBe(ids.join(' '));
  page.stop('s29').focus();
  page.press('ArrowDown');
  expect(document.activeElement).toBe(page.stop('s30'));
});

it('walks the map by keys, opens no locked stage, and starts no game behind it', () => {
  const page = mount({ stages: [...'abcdefg'].map((id) => stageOf(id)) });
  page.play(QUICK);
  page.press('Escape');
  const walk = (...keys) =>
    keys.map((key) => (page.press(key), document.activeElement.dataset.stage)).join('');
  expect(document.activeElement).toBe(page.stop('b'));
  expect(walk('ArrowRight', 'ArrowRight', 'a', 'ArrowDown', 'w', 'Home', 'ArrowLeft', 'End', 'r')).toBe(
    'cdegeaagg',
  );
  page.open('c');
  expect([page.status(), page.map().slice(0, 16)]).toEqual(['ready', 'a:3 b:0 c:locked']);
  page.open('b');
  expect([page.text('title'), document.activeElement]).toEqual(['Title b', page.part('board')]);
});

it('is played with a gamepad alone', () => {
  const pad = { mapping: 'standard', axes: [0, 0], buttons: [] };
  vi.stubGlobal('navigator', { getGamepads: () => [pad] });
  const push = (...buttons) =>
    buttons
      .flatMap((button) => [button, -1])
      .forEach((held) => {
        pad.buttons = Array.from({ length: 16 }, (_, each) => ({ pressed: each === held }));
        display.run(20);
      });
  const [A, B, DOWN, LEFT, RIGHT] = [0, 1, 13, 14, 15];
  const page = mount({ autoFocus: true });
  push(A, RIGHT, RIGHT);
  display.run(600);
  push(DOWN, DOWN, A);
  expect(page.status()).toBe('playing');
  push(B, B, LEFT, RIGHT, A);
  expect(page.text('title')).toBe('Title b');
});

it('shows progress, and commits only when what it shows changes', () => {
  const onRender = vi.fn();
  const Counted = ({ children }) => (
    <Profiler id="campaign" onRender={onRender}>
      {children}
    </Profiler>
  );
  const rules = { ...LANE, width: 40, foodAt: [{ x: 20, y: 1 }] };
  const far = stageOf('far', {
    rules,
    turnBased: false,
    goal: { type: 'eat', count: 2 },
    stars: { moves: [99, 60] },
  });
  const page = mount({ stages: [far] }, Counted);
  page.press('ArrowRight');
  display.run(500);
  onRender.mockClear();
  display.run(2500);
  expect(onRender).not.toHaveBeenCalled();
  display.run(1000);
  expect(page.part('progress').getAttribute('aria-valuetext')).toBe('1 / 2');
});

it('carries score and lives on, and a retry starts from what was brought', () => {
  const onStageEnd = vi.fn();
  const first = stageOf('a', { rules: { ...LANE, lives: 3 } });
  const page = mount({ stages: [first, stages[1]], carry: ['score', 'lives'], onStageEnd });
  page.play([...CRASH, ...QUICK]);
  page.press('Enter', ...CRASH);
  expect([page.text('lives'), page.text('total')]).toEqual(['1', '1']);
  page.press('r');
  page.play(QUICK);
  expect(onStageEnd.mock.lastCall[0]).toMatchObject({ score: 1, total: 2, lives: 2 });
});

it('races the best attempt, or the ghost of a stage, by the measure of its stars', () => {
  const Best = () => <output>{useStage().replay}</output>;
  const page = mount({ children: <Best /> });
  page.play(DETOUR);
  const ghost = page.container.querySelector('output').textContent;
  page.press('Escape');
  page.open('a');
  page.click('race');
  page.play(QUICK);
  expect(page.text('title')).toBe('You beat the ghost!');
  const challenged = mount({ stages: [{ ...stages[0], ghost }] });
  challenged.play(['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowUp']);
  expect(challenged.text('title')).toBe('The ghost wins!');
});

it('plays a puzzle by turns, and other stages as the player chooses', () => {
  const puzzle = stageOf('a', { turnBased: false, goal: { type: 'solve', count: 1, moves: 3 } });
  const page = mount({ stages: [puzzle, stageOf('b', { turnBased: false })] });
  page.play(DETOUR);
  expect([page.text('title'), page.text('moves')]).toEqual(['Out of moves', '3/3']);
  page.play(['r', ...QUICK]);
  page.press('Enter');
  page.click('turn-based');
  page.press('ArrowRight');
  display.run(3000);
  expect(page.status()).toBe('playing');
});

it('goes on while a parent writes its stages anew, and credits nothing to a stage that was removed', () => {
  const onStageStart = vi.fn();
  const fresh = (ids) => ({ stages: [...ids].map((id) => stageOf(id)), onStageStart });
  const page = mount(fresh('abc'));
  page.press('ArrowRight', 'r');
  page.rerender(fresh('abc'));
  page.press('ArrowRight');
  page.rerender(fresh('abc'));
  expect(onStageStart).toHaveBeenCalledTimes(2);
  page.rerender(fresh('bc'));
  expect([page.status(), page.text('title')]).toEqual(['ready', 'Title b']);
});

it.each([
  [{ stages: [stages[0], stageOf('wide', { rules: { width: -3 } })] }, /^Stage "wide": rules.width/],
  [{ stages: undefined }, /^stages must be an array/],
  [{ prize: { text: 'Tea', link: { href: 'javascript:1', text: 'Go' } } }, /^prize.link.href/],
  [{ hide: ['screens'] }, /^hide\[0\] must be anything but screens/],
  [{ carry: 'score' }, /^carry must be an array/],
  [{ theme: 'neon' }, /^theme must be an object/],
])('shows what is wrong with %j, tells onError once, and recovers', (bad, message) => {
  const onError = vi.fn();
  const page = mount({ ...bad, onError });
  page.rerender({ stages, ...bad, onError });
  expect(page.status()).toBe('error');
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringMatching(message)]);
  page.rerender({ stages });
  expect(page.text('title')).toBe('Title a');
});

it('keeps the stars when a callback throws', () => {
  const onError = vi.fn();
  const onStageEnd = () => {
    throw new Error('Mine');
  };
  const page = mount({ onStageEnd, onError });
  page.play(QUICK);
  page.click('to-map');
  expect([page.map(), onError.mock.calls[0][0].message]).toEqual(['a:3 b:0 c:locked', 'Mine']);
});

it("speaks the locale's language, with the host's replacements", () => {
  const title = { en: 'One', 'zh-Hant': '一' };
  const page = mount({
    stages: [stageOf('a', { title }), stages[1]],
    locale: zhHant,
    strings: { map: '路線' },
  });
  expect(['title', 'goal', 'to-map'].map(page.text)).toEqual(['一', '吃到 1 個', '路線']);
});

it('rings once for each star, only with sound on, and leaves nothing running', () => {
  const notes = [];
  const contexts = new Set();
  const param = { setValueAtTime() {}, exponentialRampToValueAtTime() {} };
  class Audio {
    currentTime = 0;
    constructor() {
      contexts.add(this);
    }
    resume = async () => {};
    close = async () => void contexts.delete(this);
    createGain = () => ({ gain: param, connect() {} });
    createOscillator = () => ({
      frequency: param,
      connect() {},
      stop() {},
      start() {
        notes.push(this.type);
      },
    });
  }
  vi.stubGlobal('AudioContext', Audio);
  const page = mount();
  page.play(DETOUR);
  fireEvent.click(page.part('sound'));
  expect(notes).toEqual([]);
  page.play(['r', ...DETOUR]);
  expect(notes.filter((wave) => wave === 'sine')).toHaveLength(2);
  page.unmount();
  expect([contexts.size, display.pending()]).toEqual([0, 0]);
});

it("renders on a server, and hydrates to the player's map", () => {
  const page = mount({ storageKey: 'k' });
  page.play(QUICK);
  page.unmount();
  const onRecoverableError = vi.fn();
  const element = <SnakeCampaign stages={stages} storageKey="k" />;
  const host = document.body.appendChild(document.createElement('div'));
  host.innerHTML = renderToString(element);
  expect(host.innerHTML).not.toMatch(/style=|map-stage/);
  let root;
  act(() => void (root = hydrateRoot(host, element, { onRecoverableError })));
  expect(host.querySelectorAll('[data-stage]')).toHaveLength(3);
  expect(onRecoverableError).not.toHaveBeenCalled();
  act(() => root.unmount());
});
