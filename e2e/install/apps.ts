import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** A user's shell: none of the settings that pnpm hands to this repository's scripts. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !['NODE_PATH', 'npm_config_user_agent'].includes(name)),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
  FORCE_COLOR: '0',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** Returns what the command printed, and throws with it if the command fails. */
export function run(command: string, cwd: string): Promise<string> {
  return new Promise((done, fail) => {
    exec(command, { cwd, env }, (error, stdout) =>
      error ? fail(new Error(`${error.message}\n${stdout}`)) : done(stdout),
    );
  });
}

/** The range that this repository uses for a tool. */
export const rangeOf = (name: string): string => manifest.devDependencies[name];

/** A folder outside the checkout, with the tarballs: those in the folder `TARBALLS`, or else fresh ones. */
export async function openWorkshop() {
  const folder = mkdtempSync(join(tmpdir(), 'snakekit-install-'));
  if (!process.env.TARBALLS) await run('pnpm tarballs', ROOT);
  const tarballOf = (name: string) =>
    resolve(ROOT, process.env.TARBALLS ?? 'dist', `snakekit-${name}-${manifest.version}.tgz`);

  return {
    tarballOf,
    /** Copies one of the apps beside this file, and makes it depend on the React package's tarball. */
    createApp(template: string, dependencies: Record<string, string | undefined>, type = 'module'): string {
      const app = mkdtempSync(join(folder, template));
      cpSync(join(import.meta.dirname, template), app, { recursive: true });
      const all = { '@snakekit/react-snake': `file:${tarballOf('react-snake')}`, ...dependencies };
      writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, type, dependencies: all }));
      return app;
    },
    close: () => rmSync(folder, { recursive: true }),
  };
}
