import { act, fireEvent, render } from '@testing-library/react';
import { createRef, Fragment } from 'react';
import { SnakeGame } from '../index';

export { eating, OPEN } from './rules';

/** How long a person's game stands still before it sets off. */
export const MOMENT = 900;

export function mountGame(display, props = {}, Wrapper = Fragment) {
  const ref = createRef();
  const element = (current) => (
    <Wrapper>
      <SnakeGame ref={ref} {...current} />
    </Wrapper>
  );
  const view = render(element(props));
  const part = (name) => view.container.querySelector(`[data-part=${name}]`);
  const root = () => view.container.querySelector('[data-snake-game]');
  const snapshot = () => ref.current.snapshot();

  return {
    ref,
    part,
    root,
    snapshot,
    unmount: view.unmount,
    status: () => root().dataset.status,
    head: (seat = 0) => snapshot().snakes[seat].body[0],
    rerender: (next) => view.rerender(element(next)),
    call: (action, ...args) => act(() => ref.current[action](...args)),
    click: (name) => fireEvent.click(part(name)),
    /** Returns false if the game kept the last key from the page. */
    press: (...keys) =>
      keys.map((key) => fireEvent.keyDown(part('board'), typeof key === 'string' ? { key } : key)).at(-1),
    /** Runs the clock until the snake has made this many moves. */
    moves(count) {
      const target = snapshot().tick + count;
      for (let waited = 0; snapshot().tick < target; waited += 10) {
        if (waited > 2100 + count * 2000) throw new Error(`The game stopped at move ${snapshot().tick}`);
        display.run(10);
      }
    },
    playOut() {
      for (let waited = 0; root().dataset.status === 'playing'; waited += 10) {
        if (waited > 60_000) throw new Error('The game did not end');
        display.run(10);
      }
    },
  };
}
