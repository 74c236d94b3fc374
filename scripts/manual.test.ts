import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PAGES } from './pages';

const read = (path) => readFileSync(path, 'utf8');
const FENCED = /^```(\w*)\n([^]*?)^```/gm;
const proseOf = (page) => read(page).replace(FENCED, '');

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([text, path, anchor]) => ({
    text,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

test.each([...PAGES, 'CHANGELOG.md'])('the links of %s resolve', (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ text }) => text)).toEqual([]);
});

const internals = PAGES.filter((page) => page.startsWith('docs/internals/'));
/** The guides and the reference: all that a user has to read. */
const manual = PAGES.filter((page) => page.startsWith('docs/') && !internals.includes(page));

test('the README or CONTRIBUTING.md links to every page of the manual', () => {
  const linked = ['README.md', 'CONTRIBUTING.md'].flatMap(linksOf).map(({ target }) => target);
  expect(manual.filter((page) => !linked.includes(join(page)))).toEqual([]);
});

test('a page outside docs/internals links to every page in it', () => {
  const linked = ['README.md', 'CONTRIBUTING.md', ...manual].flatMap(linksOf).map(({ target }) => target);
  expect(internals.filter((page) => !linked.includes(join(page)))).toEqual([]);
});

test('the guides and the reference together have under 22,000 words', () => {
  const words = manual.flatMap((page) => read(page).match(/\S+/g) ?? []);
  expect(words.length).toBeLessThan(22_000);
});

const manifests = readdirSync('packages').map((name) => ({
  folder: `packages/${name}`,
  ...JSON.parse(read(`packages/${name}/package.json`)),
}));

test("the tarballs that the manual names have the packages' version", () => {
  const named = [...PAGES, 'stories/Introduction.mdx'].flatMap(
    (page) => read(page).match(/[\d.]+tgz/g) ?? [],
  );
  expect(new Set(named)).toEqual(new Set(manifests.map(({ version }) => `${version}.tgz`)));
});

// The element exports no value: it defines a tag.
const entries = manifests
  .filter(({ name }) => name !== '@snakekit/element')
  .flatMap(({ folder, name, exports, publishConfig }) =>
    Object.entries<{ source?: string }>(exports)
      .filter(([path, { source }]) => path in publishConfig.exports && source?.endsWith('.ts'))
      .map(([path, { source }]) => [name + path.slice(1), resolve(folder, source!)]),
  );

/** Types leave nothing to import, so the entry's text has to tell. */
const typesOf = (source) =>
  [...read(source).matchAll(/^export (type )?\{([^}]*)\}/gm)].flatMap(([, allTypes, list]) =>
    list
      .split(',')
      .filter((each) => allTypes || /^\s*type /.test(each))
      .flatMap((each) => each.match(/\w+(?=\s*$)/) ?? []),
  );

describe('the manual', () => {
  const code = manual
    .flatMap((page) => [...(read(page).match(FENCED) ?? []), ...(proseOf(page).match(/`.+?`/g) ?? [])])
    .join('\n');
  const isNamed = (name) => new RegExp(`\\b${name}\\b`).test(code);
  const hasSignature = (name) => new RegExp(`\\b${name}(<\\w+>)?\\(.*\\): \\w`).test(code);
  // A component that forwards its ref is an object.
  const isCallable = (value) => typeof value === 'function' || typeof value?.render === 'function';

  test.each(entries)('names every export of %s, and gives each function a signature', async (_, source) => {
    const values = await import(source);
    expect([...Object.keys(values), ...typesOf(source)].filter((name) => !isNamed(name))).toEqual([]);
    expect(Object.keys(values).filter((name) => isCallable(values[name]) && !hasSignature(name))).toEqual([]);
  });
});
