// Type-checks every ts and tsx block of the READMEs and the manual.
import { readFileSync } from 'node:fs';
import { checkExamples, examplesOf } from './examples';
import { PAGES } from './pages';

const examples = PAGES.flatMap((page) => examplesOf(page, readFileSync(page, 'utf8')));
const faults = checkExamples(examples);
for (const fault of faults) console.error(fault);
console.log(`${examples.length} examples on ${PAGES.length} pages, ${faults.length} faults.`);
process.exitCode = faults.length || !examples.length ? 1 : 0;
