import { join } from 'node:path';
import { exportsOf } from './exportsOf.js';

const inPackages = (path) => join(import.meta.dirname, '../..', path);
const inFolder = (folder, names) => names.split(' ').map((name) => inPackages(`${folder}/${name}`));

/** The modules that no game calls until `needsExtras` holds. What only they import goes with them. */
const MODULES = [
  ...inFolder('core/src/rules', 'bodySpawn.ts checkFoods.ts checkMode.ts fairStart.ts rooms.ts'),
  ...inFolder('core/src/move', 'askModes.ts foodKinds.ts foodPlaces.ts respawn.ts'),
  ...inFolder('core/src/state', 'effects.ts'),
  ...inFolder('react-snake/src/runtime', 'checkOptions.ts nextRules.ts storedGames.ts'),
  ...inFolder('react-snake/src/render', 'art.ts cuts.ts fixtures.ts fog.ts marks.ts pictures.ts restless.ts'),
  ...inFolder('react-snake/src/speech', 'cues.ts rivals.ts'),
  ...inFolder('react-snake/src/styles', 'themeVariables.ts'),
  ...inFolder('react-snake/src/parts', 'Effects.tsx SeatLabels.tsx SeatScores.tsx'),
];

/** These have stand-ins of their own, which load them. */
const DEVICES = inFolder('react-snake/src', 'input/gamepad.ts sound/audio.ts');
const DEVICE_LOADER = inPackages('element/src/devices.ts');

const LOADER = inPackages('element/src/extras.ts');
const EXTRAS = 'extras:all';
const STAND_INS = 'extras:stand-ins:';

async function functionsOf(files) {
  const modules = await exportsOf(
    files.map((file, index) => `export * as _${index} from ${JSON.stringify(file)};`).join(''),
  );
  return files.flatMap((file, index) =>
    Object.entries(modules[`_${index}`])
      .filter(([, value]) => typeof value === 'function')
      .map(([name]) => ({ file, name })),
  );
}

function listOf(functions) {
  const imports = functions.map(
    ({ file, name }, index) => `import { ${name} as _${index} } from ${JSON.stringify(file)};`,
  );
  const list = functions.map((_, index) => `_${index}`);
  return `import { provideExtras } from ${JSON.stringify(LOADER)}; ${imports.join('')} provideExtras([${list}]);`;
}

function standInsOf(module, functions) {
  const exports = functions.map(({ file, name }, index) =>
    file === module ? `export const ${name} = (...args) => extras[${index}](...args);` : '',
  );
  return `import { extras } from ${JSON.stringify(LOADER)}; ${exports.join('')}`;
}

/**
 * Moves `MODULES` into the module `extras:all`, which lists their functions. The rest of the game gets a stand-in for
 * each, which calls it once that list has loaded. A constant has none, so importing one fails the build.
 */
export function extras() {
  let functions;
  return {
    name: 'extras',
    async buildStart() {
      functions = await functionsOf(MODULES);
    },
    async resolveId(id, importer, options) {
      if (id === EXTRAS) return id;
      if (!id.startsWith('.') || MODULES.includes(importer) || importer === DEVICE_LOADER) return;
      const file = (await this.resolve(id, importer, options))?.id;
      if (DEVICES.includes(file)) return DEVICE_LOADER;
      if (MODULES.includes(file)) return { id: STAND_INS + MODULES.indexOf(file), moduleSideEffects: false };
    },
    load(id) {
      if (id === EXTRAS) return listOf(functions);
      if (id.startsWith(STAND_INS)) return standInsOf(MODULES[id.slice(STAND_INS.length)], functions);
    },
  };
}
