import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { SnakeGame } from 'react-game-snake';
// @ts-expect-error -- The package has no types.
import { Snake } from 'react-snake-lib';
import { tourDirection } from '../tour';
import { BOARD_PX, MOVE_MS, renderNow, type Subject } from './subject';

const KEY_CODES = { left: 37, up: 38, right: 39, down: 40 };

export const reactGameSnake: Subject = (host, side) => {
  let moves = 0;
  renderNow(
    host,
    <SnakeGame
      colors={{ field: '#bdc3c7', food: '#9b59b6', snake: '#3498db' }}
      countOfHorizontalFields={side}
      countOfVerticalFields={side}
      fieldSize={BOARD_PX / side}
      loopTime={MOVE_MS}
      pauseAllowed
      restartAllowed
      onLoopFinish={({ snake: { parts, direction } }) => {
        moves++;
        const next = tourDirection(side, parts[0]!.x, parts[0]!.y);
        if (next !== direction)
          document.dispatchEvent(new KeyboardEvent('keydown', { keyCode: KEY_CODES[next] }));
      }}
    />,
  );
  return () => moves;
};

const LibSnake = Snake as ComponentType<{ size: number; snakeSpeed: number; noWall: boolean }>;

/** It has no callback per move, so it runs straight on round a wrapping board and its timer's calls are counted. */
export const reactSnakeLib: Subject = (host, side) => {
  let moves = 0;
  const setIntervalUncounted = window.setInterval;
  Object.assign(window, {
    setInterval: (move: () => void, ms: number) =>
      setIntervalUncounted(() => {
        moves++;
        move();
      }, ms),
  });
  renderNow(host, <LibSnake size={side} snakeSpeed={MOVE_MS} noWall />);
  flushSync(() => host.querySelector<HTMLElement>('.snakeBoard > div')!.click());
  flushSync(() => document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' })));
  return () => moves;
};
