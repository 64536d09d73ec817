import os from 'node:os';
import type { UnitName } from '../detect/unit.ts';
import type { Git } from '../repo/git.ts';

/** Text in an event is already redacted, but it is still a tool's or a user's text. */
export type ProgressEvent =
  | { kind: 'queued'; total: number }
  | { kind: 'started'; unit: UnitName }
  | { kind: 'output'; unit: UnitName; line: string }
  | { kind: 'finished'; unit: UnitName; result: string }
  | { kind: 'note'; text: string };

/** What an entry hands to anything that runs tools. */
export interface RunContext {
  git: Git;
  /** The entry's whole environment. The runner takes out what a child must not inherit. */
  env: NodeJS.ProcessEnv;
  /** The most units at work at once. */
  parallelism: number;
  /** Aborted on INT or TERM: nothing more is started, and running tools are interrupted once. */
  signal: AbortSignal;
  /** The checkout is thrown away when the job ends, and with it any state that is kept there. */
  isDisposable?: boolean;
  progress: (event: ProgressEvent) => void;
}

export function defaultParallelism(): number {
  return os.availableParallelism();
}
