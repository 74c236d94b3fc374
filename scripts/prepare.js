// npm installs a git URL from the repository's root: it runs `npm install` there, then this, and packs the result.
// The root package.json mirrors the React package for that purpose. Work in a checkout uses pnpm, and skips this.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  // npm knows nothing of the pnpm workspace.
  const link = 'node_modules/@snakekit/core';
  mkdirSync('node_modules/@snakekit', { recursive: true });
  if (!existsSync(link)) symlinkSync(resolve('packages/core'), link, 'junction');
  execSync('tsdown --log-level warn', { cwd: 'packages/react-snake', stdio: 'inherit' });
}
