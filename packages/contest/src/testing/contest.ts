import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { onTestFinished, vi } from 'vitest';
import { type ContestOptions, type ContestSettings, createContest } from '..';
import { run } from '../command/run';
import { clientOf } from './client';
import { folderWith } from './databases';
import { QUICK } from './play';

export const codesUpTo = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `WIN-${index + 1}`);

export function setClock(time: string | number): void {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
  onTestFinished(() => void vi.useRealTimers());
}

export function watchLog(): () => string {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.join('\n');
}

export function settingsFile(settings: Partial<ContestSettings>): string {
  return join(folderWith({ 'contest.json': JSON.stringify({ rules: QUICK, ...settings }) }), 'contest.json');
}

/** Runs the command in this process, and gives what it printed. */
export async function command(...args: string[]): Promise<string> {
  const output = new PassThrough();
  const printed = text(output);
  await run(args, output).finally(() => output.end());
  return printed;
}

export const rowsOf = (csv: string): Record<string, string>[] => parse(csv, { columns: true, bom: true });

/** A contest that lasts as long as the test, with a client and the organiser's commands. */
export function openContest(
  database: string,
  settings: Partial<ContestSettings> = {},
  options?: ContestOptions,
) {
  const contest = createContest({ rules: QUICK, ...settings }, { database, ...options });
  onTestFinished(contest.close);
  const organise = (name: string, ...args: string[]) =>
    command(name, settingsFile(settings), ...args, '--database', database);
  return {
    ...contest,
    ...clientOf(contest.fetch),
    organise,
    exported: async (...args: string[]) => rowsOf(await organise('export', ...args)),
  };
}
