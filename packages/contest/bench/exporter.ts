// Runs the export in a process of its own, and prints its memory in MB after each tenth of the rows.
import { Writable } from 'node:stream';
import { run } from '../src/command/run';

const [file, database, expected] = process.argv.slice(2) as [string, string, string];
const peaks: number[] = [];
/** The first line is the heading. */
let rows = -1;

const counter = new Writable({
  write(chunk: Buffer, _encoding, done) {
    for (let at = chunk.indexOf('\n'); at >= 0; at = chunk.indexOf('\n', at + 1)) {
      if (++rows && rows % (Number(expected) / 10) === 0) peaks.push(process.resourceUsage().maxRSS / 1024);
    }
    done();
  },
});

await run(['export', file, '--database', database], counter);
if (rows !== Number(expected)) throw new Error(`The export has ${rows} rows.`);
console.log(JSON.stringify(peaks));
