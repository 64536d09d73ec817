import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { shellQuote } from '../shell.ts';
import { findProgram } from './engine.ts';

const SMALLEST_LIMIT = 512 * 2 ** 20;

/**
 * Terragrunt, the engines and their providers are Go programs that spend a quarter of a short run collecting
 * garbage. This lets them put that off, up to a share of the machine's memory. The user's own settings win.
 */
export function lazyCollector(env: NodeJS.ProcessEnv, parallelism: number): NodeJS.ProcessEnv {
  if (env.GOGC || env.GOMEMLIMIT) return {};
  const memory = Math.min(os.totalmem(), process.constrainedMemory() || Infinity);
  // Each unit at work is an engine and its providers.
  const limit = Math.floor(memory / (parallelism * 3));
  return limit < SMALLEST_LIMIT ? {} : { GOGC: '400', GOMEMLIMIT: String(limit) };
}

/**
 * Terragrunt starts by running `tofu -version` to see whether it is installed, even when it is told which engine
 * to use. Returns a folder for the front of the PATH whose `tofu` answers that at once, and passes all else on.
 */
export function writeProbeAnswer(scratch: string, env: NodeJS.ProcessEnv): string {
  const folder = path.join(scratch, 'bin');
  const tofu = findProgram('tofu', env, scratch);
  fs.mkdirSync(folder);
  if (tofu) {
    const script = `#!/bin/sh\n[ "$*" = -version ] && [ /dev/stdout -ef /dev/null ] || exec ${shellQuote(tofu)} "$@"\n`;
    fs.writeFileSync(path.join(folder, 'tofu'), script, { mode: 0o700 });
  }
  return folder;
}
