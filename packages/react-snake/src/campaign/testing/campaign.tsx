import { act, fireEvent, render } from '@testing-library/react';
import { Fragment } from 'react';
import { SnakeCampaign } from '../index';

const row = (...columns) => columns.map((x) => ({ x, y: 1 }));

/** Straight on, a food every second move, and the edge on the tenth. */
export const LANE = { width: 12, height: 5, speed: 5, start: { head: { x: 2, y: 1 } }, foodAt: row(4, 6, 8) };

/** One key is one move. Straight on clears it in two, with three stars. */
export const stageOf = (id, more?) => ({
  id,
  title: `Title ${id}`,
  rules: LANE,
  goal: { type: 'eat', count: 1 },
  stars: { moves: [4, 2] },
  turnBased: true,
  ...more,
});

export const QUICK = ['ArrowRight', 'ArrowRight'];
/** For two stars. */
export const DETOUR = ['ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowUp'];
export const CRASH = ['ArrowUp', 'ArrowUp'];

export function mountCampaign(display, props, Wrapper = Fragment) {
  const element = (current) => (
    <Wrapper>
      <SnakeCampaign {...current} />
    </Wrapper>
  );
  const { container, rerender, unmount } = render(element(props));
  const part = (name) => container.querySelector(`[data-part=${name}]`);
  const stop = (id) => container.querySelector(`[data-stage=${id}]`);
  const target = () => (container.contains(document.activeElement) ? document.activeElement : part('board'));
  const press = (...keys) => keys.forEach((key) => fireEvent.keyDown(target(), { key }));

  return {
    container,
    part,
    stop,
    press,
    unmount,
    text: (name) => part(name)?.textContent,
    status: () => part('root').dataset.status,
    rerender: (next) => rerender(element(next)),
    click: (name) => fireEvent.click(part(name)),
    open: (id) => fireEvent.click(stop(id)),
    /** Presses keys to the end of an attempt, and waits until the result takes keys. */
    play(keys) {
      press(...keys);
      display.run(600);
    },
    /** The map, as the stars or the lock of each stage. */
    map: () =>
      [...container.querySelectorAll('[data-stage]')]
        .map((each) => `${each.dataset.stage}:${/(\d) of 3 stars$/.exec(each.textContent)?.[1] ?? 'locked'}`)
        .join(' '),
    hearOtherTab: (key) => act(() => void dispatchEvent(new StorageEvent('storage', { key }))),
  };
}
