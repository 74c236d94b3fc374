// Measures the stages of the journey, or with `--record` writes their proofs. Ids as arguments pick stages.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { journey } from '../packages/react-snake/src/campaign/journey';
import {
  ATTEMPTS,
  attemptsAs,
  failuresIn,
  marksFor,
  percentOf,
  usualResult,
} from '../packages/react-snake/src/campaign/journey/proof/measure';
import { proofOf } from '../packages/react-snake/src/campaign/journey/proof/record';
import { greedyMoves, solve } from '../packages/react-snake/src/campaign/journey/proof/solve';
import { casual, good } from '../packages/react-snake/src/campaign/journey/proof/standIn';
import { measureOf, MOST_STARS, thresholdsOf } from '../packages/react-snake/src/campaign/model/outcome';
import type { Stage } from '../packages/react-snake/src/campaign/model/stage';

const PROOFS = join(import.meta.dirname, '../packages/react-snake/src/campaign/journey/proof/replays.json');
const HEADER = ['Stage', 'Difficulty', 'Good fails', 'Good gets 3', 'Casual', 'Good', 'Stars', 'Measured'];

const { values, positionals: ids } = parseArgs({
  options: { record: { type: 'boolean' }, attempts: { type: 'string', default: `${ATTEMPTS}` } },
  allowPositionals: true,
});

function rowOf(stage: Stage, count: number): (string | number)[] {
  const [byCasual, byGood] = [attemptsAs(casual, stage, count), attemptsAs(good, stage, count)];
  const usual = [usualResult(stage, byCasual), usualResult(stage, byGood)] as const;
  const measured =
    stage.goal.type === 'solve'
      ? `par ${solve(stage)?.length}, greedy ${greedyMoves(stage)}`
      : marksFor(stage, ...usual).join(', ');
  return [
    stage.id,
    failuresIn(byCasual),
    failuresIn(byGood),
    percentOf(byGood, ({ stars }) => stars === MOST_STARS),
    ...usual,
    `${measureOf(stage.stars!)} ${thresholdsOf(stage.stars!).join(', ')}`,
    measured,
  ];
}

const printRow = (cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function measure(): void {
  const count = Number(values.attempts);
  if (!Number.isInteger(count) || count < 1) throw new Error(`--attempts must be a whole number from 1.`);
  const unknown = ids.find((id) => !journey.some((stage) => stage.id === id));
  if (unknown) throw new Error(`No stage has the id "${unknown}".`);
  printRow(HEADER);
  printRow(HEADER.map(() => '---'));
  for (const stage of journey) if (!ids.length || ids.includes(stage.id)) printRow(rowOf(stage, count));
}

function record(): void {
  const proofs = Object.fromEntries(journey.map((stage) => [stage.id, proofOf(stage)]));
  writeFileSync(PROOFS, `${JSON.stringify(proofs, null, 2)}\n`);
  console.log(`Recorded ${journey.length} proofs.`);
}

if (values.record) record();
else measure();
