import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { TerraceError } from '../errors.ts';

export interface ProcessOptions {
  cwd: string;
  /** The child's whole environment, less what `childEnvironment` takes out. */
  env: NodeJS.ProcessEnv;
  /** Interrupts the child's process group, once, and lets it finish in its own time. */
  signal?: AbortSignal;
  input?: string;
  /** An open file that takes stdout and stderr, so that the child can outlive this process. */
  outputTo?: number;
}

export interface ProcessOutcome {
  /** Null when a signal ended the child, or it was cancelled before it started. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** Action inputs, the plan key, the runner's tokens, and the files through which a step commands the runner. */
const PRIVATE_VARIABLE =
  /^(INPUT_.*|TERRACE_PLAN_IDENTITY|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY))$/;

export function withoutVariables(env: NodeJS.ProcessEnv, names: RegExp): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}

/** Plans, hooks and checks run the repository's code, which has no claim on what Terrace was given. */
export function childEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return withoutVariables(env, PRIVATE_VARIABLE);
}

const interrupters = new WeakMap<AbortSignal, Set<() => void>>();

/** One listener serves every child, since Node warns about more than ten on a signal. */
function interruptersOf(signal: AbortSignal): Set<() => void> {
  const known = interrupters.get(signal);
  if (known) return known;
  const running = new Set<() => void>();
  signal.addEventListener('abort', () => running.forEach((interrupt) => interrupt()), { once: true });
  interrupters.set(signal, running);
  return running;
}

/** The one way to run a tool. Any exit code is an outcome; only a program that cannot start is an error. */
export async function runProcess(
  program: string,
  args: readonly string[],
  { cwd, env, signal, input, outputTo }: ProcessOptions,
): Promise<ProcessOutcome> {
  if (signal?.aborted) return { exitCode: null, stdout: '', stderr: '' };
  // Its own group: Terragrunt holds a signal back from the engine for 15 s, longer than GitHub waits,
  // and a second signal, such as the terminal's own, makes the engine quit without saving its state.
  const child = spawn(program, args, {
    cwd,
    env: childEnvironment(env),
    detached: true,
    stdio: [input === undefined ? 'ignore' : 'pipe', outputTo ?? 'pipe', outputTo ?? 'pipe'],
  });
  const exit = new Promise<number | null>((resolve, reject) => {
    child.on('close', resolve).on('error', (error) => {
      const question = fs.existsSync(program)
        ? 'does its first line name a missing interpreter, or end in CRLF?'
        : 'is it installed?';
      reject(new TerraceError(`Cannot run ${program} in ${cwd}: ${question} (${error.message})`));
    });
  });
  // The child may exit before it has read its input; its exit code reports why.
  child.stdin?.on('error', () => undefined).end(input);

  const interrupt = () => {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, 'SIGINT');
    } catch {
      // The group has just ended.
    }
  };
  const running = signal && interruptersOf(signal).add(interrupt);
  try {
    const [exitCode, stdout, stderr] = await Promise.all([
      exit,
      child.stdout ? text(child.stdout) : '',
      child.stderr ? text(child.stderr) : '',
    ]);
    return { exitCode, stdout, stderr };
  } finally {
    running?.delete(interrupt);
  }
}
