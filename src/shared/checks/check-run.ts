import { messageOf, TerraceError } from '../errors.ts';
import type { ProcessOptions } from '../runner/process.ts';
import { type Limiter, settleAll } from '../runner/scheduler.ts';
import type { Diagnostic } from '../runner/tool-output.ts';
import type { Finding } from './finding.ts';
import type { ModuleIndex } from './module-index.ts';
import type { ProviderCache } from './provider-cache.ts';
import type { Scratch } from './scratch.ts';

/** What the checks of one run share. */
export interface CheckRun {
  /** For a tool that runs at the repository root. */
  options: ProcessOptions;
  index: ModuleIndex;
  scratch: Scratch;
  providers: ProviderCache;
  /** Shared by all checks, so that together they keep to the run's parallelism. */
  limited: Limiter;
}

/** A finding before it has its check's name, and before redaction. */
export type Observation = Omit<Finding, 'check'>;

export interface CheckResult {
  targets: number;
  observations: Observation[];
  notes?: string[];
}

/** A tool that cannot do its work fails the check at `path`, and the other targets still get theirs. */
export function asFailure(error: unknown, path: string): Observation {
  if (!(error instanceof TerraceError)) throw error;
  return { severity: 'error', message: messageOf(error), path };
}

export async function forEachTarget<Target>(
  { limited, options }: CheckRun,
  targets: readonly Target[],
  pathOf: (target: Target) => string,
  work: (target: Target) => Promise<Observation[]>,
): Promise<Observation[]> {
  const results = targets.map((target) =>
    limited(async () => (options.signal?.aborted ? [] : work(target))).catch((error: unknown) => [
      asFailure(error, pathOf(target)),
    ]),
  );
  return (await settleAll(results)).flat();
}

/** Puts a diagnostic on its file if that is one of the repository's, and otherwise on `folder`. */
export function place(
  index: ModuleIndex,
  { severity, message, file, line }: Diagnostic,
  path: string | undefined,
  folder: string,
): Observation {
  if (path !== undefined && index.paths.has(path))
    return { severity, message, path, ...(line ? { line } : {}) };
  const where = file === undefined || path === folder ? '' : `${path ?? file}${line ? `:${line}` : ''}: `;
  return { severity, message: where + message, path: folder };
}
