import { renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useSnakeLoop } from '../index';
import { useFakeDisplay } from '../testing/display';

const display = useFakeDisplay();

function mountLoop(options, wrapper) {
  const onTick = vi.fn();
  const initialProps = { running: true, ticksPerSecond: 10, onTick, ...options };
  const view = renderHook(useSnakeLoop, { initialProps, wrapper });
  return {
    ticks: () => onTick.mock.calls.length,
    change: (changes) => view.rerender({ ...initialProps, ...changes }),
    unmount: view.unmount,
  };
}

describe.each([
  ['asleep between ticks', undefined],
  ['on every frame', () => {}],
])('%s', (_, onFrame) => {
  test.each([24, 30, 60, 144, 240].flatMap((hertz) => [10 / 3, 7, 60, 500].map((rate) => [rate, hertz])))(
    'makes %d ticks a second on a %d Hz display',
    (ticksPerSecond, hertz) => {
      display.hertz = hertz;
      const loop = mountLoop({ ticksPerSecond, onFrame });
      display.run(30_100);
      expect(Math.abs(loop.ticks() / (ticksPerSecond * 30.1) - 1)).toBeLessThan(0.005);
    },
  );

  test('makes one tick after a stall, and the next a whole step later', () => {
    const loop = mountLoop({ onFrame });
    display.run(1060);
    display.stall(2000);
    display.run(17);
    expect(loop.ticks()).toBe(11);
    display.run(70);
    expect(loop.ticks()).toBe(11);
    display.run(60);
    expect(loop.ticks()).toBe(12);
  });

  test('does nothing while stopped, and does not count that time', () => {
    const loop = mountLoop({ onFrame });
    display.run(250);
    loop.change({ running: false });
    expect(display.pending()).toBe(0);
    display.run(5000);
    loop.change({ running: true });
    display.run(40);
    expect(loop.ticks()).toBe(2);
    display.run(100);
    expect(loop.ticks()).toBe(3);
  });

  test('takes a new rate at once', () => {
    const loop = mountLoop({ ticksPerSecond: 0.1, onFrame });
    display.run(100);
    loop.change({ ticksPerSecond: 20 });
    display.run(1040);
    expect(loop.ticks()).toBe(20);
  });

  test('leaves nothing behind, and runs once under StrictMode', () => {
    const loop = mountLoop({ onFrame }, StrictMode);
    display.run(1060);
    expect(loop.ticks()).toBe(10);
    loop.unmount();
    expect(display.pending()).toBe(0);
  });
});

test('without onFrame it asks for one frame per tick', () => {
  const loop = mountLoop();
  display.run(5060);
  expect(display.frames).toBe(loop.ticks() + 1);
});

test('onFrame gets progress that rises from 0 towards 1 between ticks', () => {
  const seen = [];
  display.hertz = 50;
  mountLoop({ ticksPerSecond: 15, onFrame: (progress) => seen.push(progress) });
  display.run(130);
  expect(seen.map((progress) => Math.round(progress * 100))).toEqual([0, 30, 60, 90, 20, 50]);
});

test('a new callback is used without disturbing the clock', () => {
  const loop = mountLoop();
  const newest = vi.fn();
  for (let frame = 0; frame < 63; frame++) {
    loop.change({ onTick: () => newest(frame) });
    display.run(1000 / 60);
  }
  expect(newest).toHaveBeenCalledTimes(10);
  expect(newest.mock.lastCall[0]).toBeGreaterThan(58);
});

test('a new resetKey starts the step again', () => {
  const loop = mountLoop({ resetKey: 1 });
  display.run(100);
  loop.change({ resetKey: 2 });
  display.run(90);
  expect(loop.ticks()).toBe(0);
});

test('the clock goes on after a tick throws', () => {
  const onTick = vi.fn().mockImplementationOnce(() => {
    throw new Error('oops');
  });
  mountLoop({ onTick });
  expect(() => display.run(150)).toThrow('oops');
  display.run(350);
  expect(onTick).toHaveBeenCalledTimes(4);
});

test('ticks that do not fit in a frame are dropped', () => {
  const realNow = performance.now.bind(performance);
  const onTick = vi.fn();
  vi.spyOn(performance, 'now').mockImplementation(() => realNow() + onTick.mock.calls.length * 3);
  mountLoop({ ticksPerSecond: 100_000, onTick });
  display.run(200);
  expect(onTick.mock.calls.length).toBe((display.frames - 1) * 3);
});

test('a rate of 0 never ticks', () => {
  const loop = mountLoop({ ticksPerSecond: 0 });
  display.run(1000);
  expect([loop.ticks(), display.frames]).toEqual([0, 1]);
});

test.each([NaN, -1, Infinity, undefined])('a rate of %s is refused', (ticksPerSecond) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => mountLoop({ ticksPerSecond })).toThrow(/ticksPerSecond must be a number from 0/);
});
