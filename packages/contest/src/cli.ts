#!/usr/bin/env node
import { run } from './command/run';
import { log, messageOf } from './log';

try {
  await run(process.argv.slice(2), process.stdout);
} catch (error) {
  // A reader such as `head` may stop early.
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') {
    log(messageOf(error));
    process.exitCode = 1;
  }
}
