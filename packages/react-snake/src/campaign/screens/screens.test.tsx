import { portals } from '@snakekit/core/modes';
import { waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { useFakeDisplay } from '../../testing/display';
import { checkStages, journey, judgeReplay, useStage } from '../index';
import replays from '../journey/proof/replays.json';
import { journey as journeyOnServer } from '../server';
import { CRASH, DETOUR, LANE, mountCampaign, QUICK, stageOf } from '../testing/campaign';

const display = useFakeDisplay();
const mount = (stages, props?) => mountCampaign(display, { stages, ...props });

function replayOf(stage, play) {
  const onStageEnd = vi.fn();
  const page = mount([stage], { onStageEnd });
  play(page);
  page.unmount();
  return onStageEnd.mock.lastCall[0].replay;
}

it('names the modes of a lone stage with their lines, and neither a number nor a map', () => {
  const page = mount([stageOf('a', { rules: { modes: [portals] } })]);
  const { title, description } = portals.about;
  expect(page.text('modes')).toBe(`${title.en} ${description.en}`);
  expect(page.text('stage-announcer')).toBe(`Snake: Title a. ${title.en}: ${description.en} Goal: Eat 1.`);
  expect(page.container.textContent).not.toMatch(/Stage 1|map/i);
});

it('tells of the ghost before a race, and after one that fails', () => {
  const ghost = replayOf(stageOf('a'), (page) => page.play(DETOUR));
  const page = mount([stageOf('a', { ghost })]);
  expect(page.text('ghost')).toBe('The ghost to beat: 4 moves.');
  page.play(CRASH);
  expect(page.text('reason')).toBe('The snake hit the edge.\nThe ghost to beat: 4 moves.');
});

it('lets no turn-based run beat a timed one, on either side of a race', () => {
  const stage = stageOf('a', {
    turnBased: false,
    goal: { type: 'eat', count: 1 },
    rules: { ...LANE, lives: 2 },
  });
  const byTurns = (page) => (page.click('turn-based'), page.play(QUICK));
  const slowly = (page) => {
    for (const key of ['ArrowUp', 'ArrowRight']) {
      page.press(key);
      display.run(2000);
    }
  };
  const ghosts = [replayOf(stage, slowly), replayOf(stage, byTurns)];
  for (const [index, play] of [byTurns, slowly].entries()) {
    const page = mount([{ ...stage, ghost: ghosts[index] }]);
    expect(page.text('ghost').includes('played turn-based')).toBe(play === slowly);
    play(page);
    expect([page.text('title'), page.text('reason')]).toEqual([
      'No winner',
      'A turn-based run does not beat a timed one.',
    ]);
  }
});

describe('a lost duel says why, with the names of the seats', () => {
  const straight = () => undefined;
  const start = [1, 2, 3].map((y) => ({ head: { x: 2, y }, direction: 'right' }));
  const rules = { ...LANE, start, foodAt: [{ x: 4, y: 3 }] };
  const duel = stageOf('a', { rules, opponents: [straight, straight], goal: { type: 'duel', points: 1 } });

  it.each([
    [QUICK, 'Kaa wins!', 'The first to score 1 wins.'],
    [['ArrowDown'], 'Game over', 'You crashed.'],
  ])('%j', (keys, title, reason) => {
    const page = mount([duel], { names: [undefined, 'Nag', 'Kaa'] });
    page.click('start');
    display.run(4000);
    page.play(keys);
    expect([page.text('title'), page.text('reason')]).toEqual([title, reason]);
    expect(page.text('screen')).toMatch(/You0Nag0Kaa\d/);
  });
});

describe('a promotion', () => {
  const Done = () => <output>{`${useStage().complete}`}</output>;
  const prize = { text: 'A free bun', code: 'BUN1' };
  const props = { prize, logo: { src: '/logo.svg', alt: 'Bakery' }, storageKey: 'k', children: <Done /> };
  const stages = [stageOf('a'), stageOf('b')];
  const isDone = (page) => page.container.querySelector('output').textContent;

  it('gives its prize at the end, and again after a reload and after new stages', () => {
    const page = mount(stages, props);
    expect([page.text('offer'), page.part('logo').alt]).toEqual([
      expect.stringContaining('A free bun'),
      'Bakery',
    ]);
    page.play(QUICK);
    expect([page.container.innerHTML.includes('BUN1'), isDone(page)]).toEqual([false, 'false']);
    page.play(['Enter', ...QUICK]);
    expect([page.text('code'), isDone(page)]).toEqual(['BUN1', 'true']);
    page.press('Enter');
    expect(page.part('map')).not.toBeNull();
    page.unmount();
    const back = mount(stages, props);
    expect([back.text('code'), back.part('map').contains(back.part('logo'))]).toEqual(['BUN1', true]);
    back.rerender({ ...props, stages: [...stages, stageOf('c')], prize: { text: 'A cake', code: 'CAKE' } });
    expect(back.text('code')).toBe('BUN1');
  });

  it("shows the host's food in a goal, and leaves out what is hidden", () => {
    const theme = { art: { things: { bun: [{ image: '/bun.png' }] } } };
    const stage = stageOf('a', { turnBased: false, rules: { foods: [{ name: 'bun' }] } });
    const page = mount([stage], { theme, hide: ['turnBased', 'sound'] });
    for (const part of ['goal', 'progress']) {
      expect(page.part(part).querySelector('image').getAttribute('href')).toBe('/bun.png');
    }
    expect([page.part('turn-based'), page.part('sound')]).toEqual([null, null]);
  });
});

it("takes plurals and numbers from the locale's language", () => {
  const solveGoal = {
    one: '{count} за {moves} ход',
    few: '{count} за {moves} хода',
    other: '{count} за {moves}',
  };
  const stage = stageOf('a', { goal: { type: 'solve', count: 1, moves: 10_002 } });
  expect(mount([stage], { locale: { lang: 'ru', solveGoal } }).text('goal')).toBe('1 за 10\xa0002 хода');
});

describe('stages as JSON', () => {
  it('are what a server gets for the journey, and judge its replays alike', () => {
    const sent = JSON.parse(JSON.stringify(journeyOnServer));
    expect(sent).toEqual(journeyOnServer);
    for (const [index, stage] of journey.entries()) {
      if (stage.goal.type !== 'solve') continue;
      expect(judgeReplay(sent[index], replays[stage.id])).toEqual(judgeReplay(stage, replays[stage.id]));
    }
    checkStages(sent);
  });

  it('play once the modes that they name have come, and an unknown name is refused', async () => {
    vi.useRealTimers();
    const onError = vi.fn();
    const page = mount([stageOf('a', { rules: { modes: ['portals'] } })], { onError });
    page.press('ArrowUp');
    await waitFor(() => expect(page.text('modes')).toContain(portals.about.title.en));
    expect(page.status()).toBe('ready');
    page.rerender({ stages: [stageOf('a', { rules: { modes: ['portls'] } })], onError });
    expect(onError.mock.calls.join()).toMatch(/Stage "a": rules.modes .* "portls"/);
  });
});
