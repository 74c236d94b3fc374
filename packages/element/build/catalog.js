import { join } from 'node:path';
import { exportsOf } from './exportsOf.js';

const PREFIX = 'catalog:';

/** For each kind of name: the entry that exports such values, and where in it they are listed. */
const KINDS = {
  theme: ['themes', (entry) => entry.themes],
  level: ['levels', (entry) => entry.levels],
  mode: ['modes', (entry) => entry],
  preset: ['presets', (entry) => entry],
  locale: ['locales', (entry) => entry],
};

const specifierOf = (kind) => `@snakekit/react-snake/${KINDS[kind][0]}`;

async function namesOf(kind) {
  const entry = await exportsOf(`export * from '${specifierOf(kind)}';`);
  return Object.keys(KINDS[kind][1](entry));
}

/** The decoder of replays imports every mode too, so a module in between would become one more file to wait for. */
const moduleOf = (kind, name) =>
  kind === 'mode' ? join(import.meta.dirname, `../../core/src/modes/${name}.ts`) : `${PREFIX}${kind}/${name}`;

async function tableOf(kind) {
  const loaders = (await namesOf(kind)).map(
    (name) => `${name}: () => import(${JSON.stringify(moduleOf(kind, name))})`,
  );
  return `${kind}: { ${loaders.join(', ')} }`;
}

/**
 * Writes the module `catalog:all` from the React package's entries, so that a new theme or mode needs no line
 * here. Each value gets a module of its own, and so a file that loads only when it is named.
 */
export const catalog = {
  name: 'catalog',
  resolveId(id, importer) {
    if (id.startsWith(PREFIX)) return id;
    if (importer?.startsWith(PREFIX)) return this.resolve(id, import.meta.filename);
  },
  async load(id) {
    if (!id.startsWith(PREFIX)) return;
    const [kind, name] = id.slice(PREFIX.length).split('/');
    if (name) return `export { ${name} } from '${specifierOf(kind)}';`;
    return `export default { ${(await Promise.all(Object.keys(KINDS).map(tableOf))).join(', ')} };`;
  },
};
