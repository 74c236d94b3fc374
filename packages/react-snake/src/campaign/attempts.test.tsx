import { fireEvent } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { useFakeDisplay } from '../testing/display';
import { judgeReplay } from './index';
import { CRASH, DETOUR, mountCampaign, QUICK, stageOf } from './testing/campaign';

const display = useFakeDisplay();
const stages = [stageOf('a'), stageOf('b')];
const mount = (props?) => mountCampaign(display, { stages, ...props });

describe('a stage that changes in mid-attempt', () => {
  const harder = [
    stageOf('a', { goal: { type: 'eat', count: 50 }, opponents: ['easy'], rules: {} }),
    stages[1],
  ];

  it('is shown, judged and reported as it began, and the next attempt is of the new one', () => {
    const onStageEnd = vi.fn();
    const page = mount({ onStageEnd });
    page.press('ArrowRight');
    page.rerender({ stages: harder, onStageEnd });
    expect(page.part('progress').getAttribute('aria-label')).toBe('Eat 1');
    page.play(['ArrowRight']);
    const { stage, replay, stars } = onStageEnd.mock.lastCall[0];
    expect(stage).toBe(stages[0]);
    expect([stars, judgeReplay(stage, replay).stars]).toEqual([3, 3]);
    page.press('r');
    expect([page.status(), page.part('progress').getAttribute('aria-label')]).toEqual(['playing', 'Eat 50']);
  });

  it('shows its new goal before a retry', () => {
    const page = mount();
    page.press('ArrowRight');
    page.rerender({ stages: harder });
    page.press('r');
    expect([page.status(), page.text('goal')]).toEqual(['ready', 'Eat 50']);
  });
});

describe.each([undefined, 'k'])('with the storageKey %s, an attempt', (storageKey) => {
  it.each([
    ['Esc twice', (page) => page.press('Escape', 'Escape')],
    ['Map', (page) => (page.press(' '), page.click('to-map'))],
  ])('outlasts %s, and a visit to another stage', (_, leave) => {
    const page = mount({ storageKey, unlocked: true });
    page.open('a');
    page.press('ArrowRight');
    leave(page);
    expect(document.activeElement).toBe(page.stop('a'));
    page.open('a');
    expect(page.text('title')).toBe('Paused');
    page.click('to-map');
    page.open('b');
    expect(page.text('title')).toBe('Title b');
    page.play(DETOUR);
    page.click('to-map');
    page.open('a');
    page.play(['Enter', 'ArrowRight']);
    expect(page.part('stars').dataset.stars).toBe('3');
  });
});

it('leaves Esc to the page on the map, and at the pause of a lone stage', () => {
  const reachesPage = (page) => fireEvent.keyDown(document.activeElement, { key: 'Escape' }) && page.status();
  const several = mount();
  several.press('ArrowRight', 'Escape', 'Escape');
  expect(reachesPage(several)).toBe('paused');
  const lone = mount({ stages: [stages[0]] });
  lone.press('ArrowRight', 'Escape');
  expect(reachesPage(lone)).toBe('paused');
});

describe('undo', () => {
  const puzzle = stageOf('a', { goal: { type: 'solve', count: 1, moves: 3 } });

  it('takes back moves of a puzzle by key and button, and the replay holds only those that stand', () => {
    const onStageEnd = vi.fn();
    const page = mount({ stages: [puzzle], onStageEnd });
    expect(page.part('undo').getAttribute('aria-disabled')).toBe('true');
    page.press('ArrowDown', 'ArrowDown', 'z');
    expect(page.text('moves')).toBe('1/3');
    page.click('undo');
    page.play(['z', ...QUICK, 'z']);
    expect(page.status()).toBe('won');
    expect(judgeReplay(puzzle, onStageEnd.mock.lastCall[0].replay)).toMatchObject({ moves: 2, stars: 3 });
  });

  it('takes back a crash or the last move, and each end has its start', () => {
    const calls = [];
    const onStageEnd = ({ cleared }) => calls.push(cleared);
    const page = mount({ stages: [puzzle], onStageStart: () => calls.push('start'), onStageEnd });
    page.press(...CRASH, 'Backspace');
    expect([page.status(), page.text('moves')]).toEqual(['playing', '1/3']);
    page.press('ArrowRight', 'ArrowRight');
    expect(page.text('title')).toBe('Out of moves');
    page.click('take-back');
    page.play(['u', 'u', ...QUICK]);
    expect(calls).toEqual(['start', false, 'start', false, 'start', true]);
  });

  it('is for puzzles alone', () => {
    const page = mount();
    page.play(['ArrowRight', 'z', 'ArrowRight']);
    expect([page.status(), page.part('undo')]).toEqual(['won', null]);
  });
});

it('is played with two switches alone, through its screens and its map', () => {
  const [LEFT, RIGHT] = [' ', 'Enter'];
  const page = mount({ keys: { turnLeft: [LEFT], turnRight: [RIGHT] }, autoFocus: true });
  const release = (key) => fireEvent.keyUp(document.activeElement, { key });
  const tap = (...keys) => keys.forEach((key) => (page.press(key), release(key)));
  tap(RIGHT, RIGHT, LEFT);
  page.press(LEFT, RIGHT);
  [LEFT, RIGHT].forEach(release);
  tap(LEFT);
  display.run(600);
  expect(page.part('stars').dataset.stars).toBe('2');
  tap(LEFT, LEFT, LEFT, RIGHT);
  expect(document.activeElement).toBe(page.stop('b'));
  tap(LEFT, RIGHT);
  expect(page.text('title')).toBe('Title a');
});
