import type { Page } from '@playwright/test';
import type { SnakeGameProps } from '@snakekit/react-snake';

export const STATUSES = ['ready', 'playing', 'paused', 'over', 'won', 'error'] as const;

/** Runs in the page: mounts a new game and brings it to a status. */
function reach([status, props]: [string, SnakeGameProps]): void {
  const body = [{ x: 2, y: 1 }];
  const rules = {
    won: { start: { body }, foodAt: [{ x: 2, y: 0 }], winLength: 2 },
    over: { lives: 1 },
    error: { width: -3 },
  }[status];
  kit.render(null);
  kit.show({ ...props, turnBased: true, rules: { ...props.rules, ...rules }, onError() {} });
  if (status === 'ready' || status === 'error') return;
  kit.game.start();
  if (status === 'paused') kit.game.pause();
  for (let move = 0; move < 40 && (status === 'over' || status === 'won'); move++) {
    for (const person of [0, 1, 2, 3]) kit.game.turn('up', person);
  }
}

export const showStatus = (page: Page, status: string, props: SnakeGameProps = {}): Promise<void> =>
  page.evaluate(reach as (given: unknown) => void, [status, props] as unknown);
