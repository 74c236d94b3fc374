export interface BenchOptions {
  /** Fewer and shorter runs: enough to show that the benchmark works, too few to quote. */
  quick: boolean;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Three significant digits, which is more than any of these measures can promise. */
export const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`;
  console.log(
    [`\n### ${title}\n`, line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n'),
  );
}

/** Measures each subject once per round, so that a slow spell of the machine falls on all of them alike. */
export async function interleaved(
  rounds: number,
  subjects: (() => number | Promise<number>)[],
): Promise<number[]> {
  const samples = subjects.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of subjects.entries()) samples[index]!.push(await measure());
  }
  return samples.map(median);
}
