import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts a Node program that prints its address, and waits for that. */
export async function startServer(args: string[], cwd?: string) {
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit') as Promise<[number | null]>;
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const origin = /http:\/\/[^/\s]+/.exec(line)?.[0];
  if (!origin) throw new Error(`The server did not start: ${line}`);
  return {
    origin,
    /** Gives the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** The arguments with which Node runs a TypeScript file of this workspace. */
export const fromSource = (file: string): string[] => ['--import=tsx', '--conditions=source', file];
