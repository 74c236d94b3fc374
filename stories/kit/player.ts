import type { Status } from '@snakekit/react-snake';
import { expect, userEvent, waitFor } from 'storybook/test';
import { visitorHasJoined } from './visitor';

/** Waits until `check` passes. If a visitor joins in meanwhile, it ends the play function. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const found = await waitFor(() => (visitorHasJoined() ? undefined : check()), { timeout: 30_000 });
  if (visitorHasJoined()) throw new Error('A visitor has joined in.');
  return found as T;
}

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
