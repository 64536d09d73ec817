import type { Git } from '../shared/repo/git.ts';
import { abortOnSignals } from '../shared/runner/cancellation.ts';
import { defaultParallelism, type RunContext } from '../shared/runner/run-context.ts';
import type { OutputOptions } from './output.ts';
import { ProgressDisplay } from './progress.ts';

export interface RunningOptions extends OutputOptions {
  environment?: string[];
  parallelism?: number;
  verbose?: boolean;
}

/** Does work that runs tools, with progress on stderr and a graceful stop on Ctrl-C. */
export async function withRunContext<Result>(
  git: Git,
  { parallelism = defaultParallelism(), verbose = false }: RunningOptions,
  work: (context: RunContext) => Promise<Result>,
): Promise<Result> {
  const display = new ProgressDisplay(process.stderr, verbose);
  const signal = abortOnSignals();
  signal.addEventListener('abort', () => {
    display.handle({ kind: 'note', text: 'Stopping. Waiting for running tools to save their state.' });
  });
  try {
    return await work({
      git,
      env: process.env,
      parallelism,
      signal,
      progress: (event) => display.handle(event),
    });
  } finally {
    display.close();
  }
}
