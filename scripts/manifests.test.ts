import { expect, test } from 'vitest';
import root from '../package.json';
import contest from '../packages/contest/package.json';
import core from '../packages/core/package.json';
import element from '../packages/element/package.json';
import react from '../packages/react-snake/package.json';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** An export that leads to no shipped file is for this workspace alone. */
const published = (exports) =>
  Object.fromEntries(
    Object.entries(exports).filter(([, target]) => /dist|package/.test(JSON.stringify(target))),
  );

test.each([core, react, element])(
  '$name ships every export, without its source',
  ({ exports, publishConfig }) => {
    const shipped = (target) => (target.source ? { ...target, source: undefined } : target);
    expect(publishConfig.exports).toEqual(mapValues(published(exports), shipped));
  },
);

test('every package has the same version', () => {
  for (const { version } of [core, react, element, contest]) expect(version).toBe(root.version);
});

test('the React package offers every entry of the core', () => {
  expect(Object.keys(react.exports)).toEqual(
    expect.arrayContaining([...Object.keys(published(core.exports)), './core']),
  );
});

test('the root, which npm installs from a git URL, mirrors the React package', () => {
  const moved = (target) =>
    typeof target === 'string'
      ? target.replace('./dist', './packages/react-snake/dist')
      : mapValues(target, moved);
  expect(root.exports).toEqual(mapValues(react.publishConfig.exports, moved));
  expect(root.files).toEqual(react.files.map((folder) => `packages/react-snake/${folder}`));
  for (const field of ['version', 'type', 'license', 'sideEffects', 'dependencies', 'peerDependencies']) {
    expect(root[field], field).toEqual(react[field]);
  }
});

test('the root names no dependency that only pnpm can install', () => {
  const ranges = Object.values({ ...root.dependencies, ...root.devDependencies });
  expect(ranges.filter((range) => /^(workspace|catalog|link):/.test(range))).toEqual([]);
});
