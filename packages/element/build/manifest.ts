// Writes the Custom Elements Manifest, from which editors complete the tags in HTML. The names come from each tag's
// declaration, and the types and descriptions from the types and their comments.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { CAMPAIGN } from '../src/campaignTag';
import { GAME } from '../src/gameTag';
import { asSwitch } from '../src/readers';
import { attributeOf, type Tag } from '../src/tag';

const DIST = join(import.meta.dirname, '../dist');
const COMPONENTS = join(import.meta.dirname, '../../react-snake/src');

const typesFile = join(DIST, 'snake-game.d.ts');
const program = ts.createProgram([typesFile], {
  strict: true,
  types: [],
  lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'],
});
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesFile)!)!);

function exportNamed(name: string): ts.Symbol {
  const symbol = exported.find((each) => each.name === name)!;
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

const descriptionOf = (symbol: ts.Symbol): string =>
  ts.displayPartsToString(symbol.getDocumentationComment(checker));

function memberOf(typeName: string, name: string) {
  const member = checker.getDeclaredTypeOfSymbol(exportNamed(typeName)).getProperty(name)!;
  const type = checker.getNonNullableType(checker.getTypeOfSymbol(member));
  return { name, description: descriptionOf(member), type: { text: checker.typeToString(type) } };
}

/** The names that the components' sources hold, outside the folders that a tag has nothing of. */
function namesInSource(pattern: RegExp, without: string[]): { name: string }[] {
  const source = readdirSync(COMPONENTS, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.(tsx|css)$/.test(file) && !without.some((each) => file.startsWith(each)))
    .map((file) => readFileSync(join(COMPONENTS, file), 'utf8'))
    .join('');
  return [...new Set(source.match(pattern))].sort().map((name) => ({ name }));
}

/** The name in `data-part="a"` or `partAttributes('a')`, and each in `part={won ? 'a' : 'b'}`. */
const PART = /(?<=part="|partAttributes\('|part=\{[^}]*[?:] ')[a-z-]+(?=['"])/g;
const VARIABLE = /--snake-[a-z-]+/g;

function moduleOf(tag: Tag, path: string, prefix: string, queries: string[], without: string[]) {
  const name = `${prefix}Element`;
  const methods = [...tag.commands, ...queries];
  const folders = ['lazy', 'playback', 'view', 'testing', ...without];
  const declaration = {
    kind: 'class',
    name,
    customElement: true,
    tagName: tag.name,
    description: descriptionOf(exportNamed(name)),
    attributes: Object.entries(tag.settings).map(([setting, read]) => ({
      name: attributeOf(setting),
      fieldName: setting,
      description: memberOf(name, setting).description,
      type: { text: read === asSwitch ? 'boolean' : 'string' },
    })),
    members: [
      ...Object.keys({ ...tag.settings, ...tag.events })
        .filter((field) => !methods.includes(field))
        .map((field) => ({ kind: 'field', ...memberOf(name, field) })),
      ...methods.map((method) => ({ kind: 'method', ...memberOf(name, method) })),
    ],
    events: Object.entries(tag.events).map(([callback, event]) => ({
      ...memberOf(`${prefix}EventMap`, event),
      description: memberOf(name, callback).description,
    })),
    slots: [
      { name: '', description: 'Goes below the buttons of the screens.' },
      ...tag.slots.map((slot) => ({ name: slot, description: `Takes the place of the ${slot} screen.` })),
    ],
    cssParts: [{ name: 'alert' }, ...namesInSource(PART, folders)],
    cssProperties: namesInSource(VARIABLE, folders),
  };
  return {
    kind: 'javascript-module',
    path,
    declarations: [declaration],
    exports: [{ kind: 'custom-element-definition', name: tag.name, declaration: { name } }],
  };
}

const modules = [
  moduleOf(GAME, 'dist/snake-game.js', 'SnakeGame', ['snapshot', 'save'], ['campaign']),
  moduleOf(CAMPAIGN, 'dist/snake-campaign.js', 'SnakeCampaign', [], ['contest']),
];
writeFileSync(
  join(DIST, 'custom-elements.json'),
  JSON.stringify({ schemaVersion: '2.1.0', modules }, null, 2),
);
