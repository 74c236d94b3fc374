import type { Rules, Status } from '@snakekit/react-snake';
import { expect, userEvent, waitFor } from 'storybook/test';

/** With no steering, the snake eats three foods and hits the edge. */
export const SHORT_GAME: Rules = {
  seed: 7,
  speed: 12,
  start: { head: { x: 7, y: 8 } },
  foodAt: [10, 12, 14].map((x) => ({ x, y: 8 })).concat({ x: 4, y: 4 }),
};

export const eventually = async <T>(check: () => T | Promise<T>): Promise<T> =>
  waitFor(check, { timeout: 30_000 });

/** Plays the first game in a story. It goes by data attributes, so it works in any language. */
export function playerOf({ canvasElement }: { canvasElement: HTMLElement }) {
  const find = (selector: string) => canvasElement.querySelector<HTMLElement>(selector);
  const part = (name: string) => find(`[data-part=${name}]`)!;
  const shown = (name: string) => eventually(() => part(name) ?? Promise.reject(new Error(`No ${name}`)));
  return {
    part,
    click: async (name: string) => userEvent.click(await shown(name)),
    async press(keys: string) {
      (await shown('board')).focus();
      await userEvent.keyboard(keys);
    },
    sees: (status: Status) => eventually(() => expect(part('root')).toHaveAttribute('data-status', status)),
    reads: (name: string, text: string | RegExp) =>
      eventually(() => expect(part(name)).toHaveTextContent(text)),
  };
}

/** A play function for a story in which a bot plays by itself. */
export const botScores = (story: { canvasElement: HTMLElement }) => playerOf(story).reads('score', /^[1-9]/);
