// What the built packages add to a page. `--modules` shows where the bytes are; the style sheets count towards
// the module where the build puts them.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as modes from '../packages/core/src/modes/index.ts';
import { buildApp, buildAppWith, buildElement, installPackage, leftOverOf } from './size/builds.ts';
import type { Script } from './size/script.ts';

/** Bytes, gzipped. */
const BUDGETS = {
  game: { title: '<SnakeGame />', limit: 57_800 },
  lazy: { title: 'The lazy <SnakeGame />, until it comes near', limit: 2_000 },
  lite: { title: 'snake-game.lite.js', limit: 67_300 },
  full: { title: 'snake-game.js', limit: 145_000 },
  campaign: { title: 'snake-campaign.js', limit: 170_000 },
};

/** What an import may add to a bare game, until a replay or a stage names a mode. */
const ADDITIONS = [
  { name: 'createGhost', entry: '', limit: 8_000 },
  { name: 'SnakeReplay', entry: '', limit: 8_000 },
  { name: 'pictureOf', entry: '', limit: 8_000 },
  { name: 'SnakeCampaign', entry: '/campaign', limit: 26_000 },
];

/** Characters of an unused entry that may stay: esbuild keeps a power such as `2 ** 32`. */
const MOST_LEFT_OVER = 50;

/** What must ship only with the import that asks for it, and the entry that has it. */
const OPTIONAL = [
  { what: 'a mode', entry: '/modes', modules: /^core\/modes\// },
  { what: 'a level', entry: '/levels', modules: /^core\/levels\// },
  { what: 'a bot', entry: '/bots', modules: /^core\/bots\// },
  { what: 'the decoder', entry: '/replay', modules: /^core\/replay\/(decode|read|verify|daily)/ },
  { what: 'the replay player', entry: '', modules: /^playback\// },
  { what: 'the view or its picture', entry: '', modules: /^view\// },
  { what: 'a preset', entry: '/presets', modules: /^(presets|themes\/classic)\// },
  {
    what: 'a theme',
    entry: '/themes',
    modules: /^themes\/(blueprint|candy|dragon|highContrast|lcd|neon|reef)/,
  },
  { what: 'a locale', entry: '/locales', modules: /^locales\/(zh|(es|ptBR|fr|de|ja|ko|ar)\.)/ },
  { what: 'the contest', entry: '/contest', modules: /^contest\// },
  { what: 'the campaign', entry: '/campaign', modules: /^campaign\// },
];

const faults: string[] = [];

function checkBudget(script: Script, { title, limit }: (typeof BUDGETS)['game']): void {
  const { gzipped, minified, modules } = script;
  console.log(`${title}: ${gzipped} bytes gzipped, of ${limit} allowed; ${minified} minified.`);
  if (gzipped > limit) faults.push(`${title} is over its limit of ${limit} bytes.`);
  if (!process.argv.includes('--modules') || limit > BUDGETS.lite.limit) return;

  const rows = modules.map((module) => ({ module, share: script.shareOf(module) }));
  console.log('gzipped  module (what the script would lose without it)');
  for (const { module, share } of rows.sort((a, b) => b.share - a.share)) {
    console.log(`${String(share).padStart(7)}  ${module}`);
  }
}

function forbid(title: string, script: Script, what: string, pattern: RegExp): void {
  const leaks = script.modules.filter((module) => pattern.test(module));
  if (leaks.length) faults.push(`${title} ships ${what}: ${leaks.join(', ')}.`);
}

/** A check for leaks means nothing unless the source maps name the modules where they do ship. */
function demand(title: string, script: Script, pattern: RegExp): void {
  if (!script.modules.some((module) => pattern.test(module))) {
    faults.push(`${title} has no module that matches ${pattern}, so leaks cannot be checked.`);
  }
}

const root = mkdtempSync(join(tmpdir(), 'snakekit-size-'));
process.on('exit', () => rmSync(root, { recursive: true }));
await installPackage(root);

const game = await buildApp(root, 'SnakeGame');
const bare = [
  { budget: BUDGETS.game, script: game },
  { budget: BUDGETS.lazy, script: await buildApp(root, 'SnakeGame', '/lazy') },
  { budget: BUDGETS.lite, script: await buildElement('snake-game.lite.js') },
];
if (game.chunks > 1) faults.push(`${BUDGETS.game.title} must be one file, as it makes no request.`);
for (const { script, budget } of bare) {
  checkBudget(script, budget);
  demand(budget.title, script, /^parts\/BoardArea/);
}

checkBudget(await buildElement('snake-game.js'), BUDGETS.full);
checkBudget(await buildElement('snake-campaign.js'), BUDGETS.campaign);

for (const { name, entry, limit } of ADDITIONS) {
  const script = await buildAppWith(root, [
    ['SnakeGame', ''],
    [name, entry],
  ]);
  const added = script.gzipped - game.gzipped;
  console.log(`${name} adds ${added} bytes gzipped, of ${limit} allowed.`);
  if (added > limit) faults.push(`${name} adds more than ${limit} bytes to a bare game.`);
  forbid(name, script, 'a mode', /^core\/modes\//);
}

for (const { what, entry, modules } of OPTIONAL) {
  demand(`The entry with ${what}`, await buildApp(root, '*', entry), modules);
  for (const { script, budget } of bare) forbid(budget.title, script, what, modules);
}

for (const name of Object.keys(modes)) {
  const script = await buildApp(root, name, '/modes');
  const others = Object.keys(modes).filter((other) => other !== name);
  demand(`The mode ${name}`, script, new RegExp(`^core/modes/${name}`));
  forbid(`The mode ${name}`, script, 'another', new RegExp(`^core/modes/(${others.join('|')})`));
}

const journey = /^campaign\/journey\//;
demand('The journey', await buildApp(root, 'journey', '/campaign'), journey);
forbid('<SnakeCampaign />', await buildApp(root, 'SnakeCampaign', '/campaign'), 'the journey', journey);
for (const entry of ['index', 'themes', 'presets', 'locales', 'levels', 'modes', 'bots', 'campaign']) {
  const leftOver = await leftOverOf(root, entry);
  if (leftOver.length > MOST_LEFT_OVER) faults.push(`The ${entry} entry does not tree-shake: ${leftOver}`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
