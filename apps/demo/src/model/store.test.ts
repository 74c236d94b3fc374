import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createStore } from './store';

let items;
beforeEach(() => {
  items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
});
afterEach(() => vi.unstubAllGlobals());

const openTab = () => createStore('list', [], Array.isArray);
const add = (tab, item) => tab.update((list) => [...list, item]);
const refuse = () => {
  throw new Error('refused');
};

test("two tabs keep each other's changes", () => {
  const [first, second] = [openTab(), openTab()];
  second.read();
  add(first, 1);
  add(second, 2);
  add(first, 3);
  expect(items.get('snakekit:list')).toBe('{"version":1,"data":[1,2,3]}');
});

test.each(['{"version":2,"data":[9]}', '{"version":1,"data":7}', '{"vers', 'null', ''])(
  '%j is never overwritten',
  (text) => {
    items.set('snakekit:list', text);
    const tab = openTab();
    add(tab, 1);
    add(tab, 2);
    expect(tab.read()).toEqual({ data: [1, 2], unsaved: true });
    expect(items.get('snakekit:list')).toBe(text);
  },
);

test.each(['getItem', 'setItem'])('changes last in memory when %s throws', (method) => {
  localStorage[method] = refuse;
  const tab = openTab();
  add(tab, 1);
  add(tab, 2);
  expect(tab.read()).toEqual({ data: [1, 2], unsaved: true });
});

test('what could not be read back is never stored, and later changes still are', () => {
  const tab = createStore('list', [], (list) => list.every((item) => typeof item === 'number'));
  add(tab, 1);
  expect(() => add(tab, 'two')).toThrow('snakekit:list');
  expect(() => add(tab, NaN)).toThrow('snakekit:list');
  add(tab, 3);
  expect(items.get('snakekit:list')).toBe('{"version":1,"data":[1,3]}');
});

test("a change that did not fit outlasts another tab's, and is stored once there is room", () => {
  const [first, second] = [openTab(), openTab()];
  vi.spyOn(localStorage, 'setItem').mockImplementationOnce(refuse);
  add(first, 1);
  add(second, 2);
  expect(first.read()).toEqual({ data: [2, 1], unsaved: true });
  add(first, 3);
  expect(second.read()).toEqual({ data: [2, 1, 3], unsaved: false });
});
