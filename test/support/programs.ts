import { spawn } from 'node:child_process';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { projectRoot } from './repository.ts';

export interface RunOptions {
  cwd: string;
  /** Added to this process's environment. */
  env?: NodeJS.ProcessEnv;
}

/** Runs a program to its end without blocking the event loop, so servers in this process keep answering. */
export async function runProgram(program: string, args: string[], { cwd, env }: RunOptions) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exit = new Promise<number | null>((resolve, reject) =>
    child.on('close', resolve).on('error', reject),
  );
  const [exitCode, stdout, stderr] = await Promise.all([exit, text(child.stdout), text(child.stderr)]);
  return { exitCode, stdout, stderr };
}

/** The CLI, from source. */
export function terrace(args: string[], options: RunOptions) {
  return runProgram(process.execPath, [path.join(projectRoot, 'src/cli/main.ts'), ...args], options);
}
