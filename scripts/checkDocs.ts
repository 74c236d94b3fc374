// Type-checks every ts and tsx block of the READMEs and the manual.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { checkExamples, examplesOf } from './examples';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('packages').map((name) => `packages/${name}/README.md`),
  ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`),
].filter((path) => path.endsWith('.md') && existsSync(path));

const examples = pages.flatMap((page) => examplesOf(page, readFileSync(page, 'utf8')));
const faults = checkExamples(examples);
for (const fault of faults) console.error(fault);
console.log(`${examples.length} examples on ${pages.length} pages, ${faults.length} faults.`);
process.exitCode = faults.length || !examples.length ? 1 : 0;
