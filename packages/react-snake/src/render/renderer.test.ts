// @vitest-environment jsdom
import { createGame } from '@snakekit/core';
import { afterEach, expect, test, vi } from 'vitest';
import { createRenderer } from './renderer';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['as it is', undefined],
  ['with a stubbed ResizeObserver', class {}],
])('jsdom %s is not asked for a context, which it would complain about', (_, observer) => {
  vi.stubGlobal('ResizeObserver', observer);
  const canvas = document.createElement('canvas');
  const getContext = vi.spyOn(canvas, 'getContext');
  const scene = {
    game: createGame(),
    ghost: undefined,
    progress: 1,
    facing: () => 0,
    listen: () => () => {},
  };
  const look = { theme: {}, smooth: true, fog: 0 };

  createRenderer(canvas, scene, look, () => {});
  expect(getContext).not.toHaveBeenCalled();
});
