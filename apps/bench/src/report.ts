export interface BenchOptions {
  /** Fewer and shorter runs: enough to show that the benchmark works, too few to quote. */
  quick: boolean;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Three significant digits, which is more than any of these measures can promise. */
export const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');

export const caseName = (side: number, length: number): string =>
  `length ${length.toLocaleString('en')} on ${side}²`;

/** Prints Markdown as Prettier lays it out, so that it can be pasted into the manual. */
export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  const widths = header.map((name, column) =>
    Math.max(3, name.length, ...texts.map((row) => row[column]?.length ?? 0)),
  );
  const lines = [header, widths.map((width) => '-'.repeat(width)), ...texts].map(
    (cells) => `| ${widths.map((width, column) => (cells[column] ?? '').padEnd(width)).join(' | ')} |`,
  );
  console.log([`\n### ${title}\n`, ...lines].join('\n'));
}

/** Measures each subject once per round, so that a slow spell of the machine falls on all of them alike. */
export async function interleaved<Subjects extends (() => number | Promise<number>)[] | []>(
  rounds: number,
  subjects: Subjects,
): Promise<{ [Index in keyof Subjects]: number }> {
  const samples = subjects.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of subjects.entries()) samples[index]!.push(await measure());
  }
  return samples.map(median) as { [Index in keyof Subjects]: number };
}
