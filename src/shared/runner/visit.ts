import type { Unit, UnitId } from '../detect/unit.ts';
import type { Site } from './engine-commands.ts';
import type { OutputsJson } from './plan-json.ts';
import type { ProcessOutcome } from './process.ts';

/** A unit's working folder, just initialised, at the moment when its plan or apply is due. */
export interface Arrival {
  site: Site;
  /** The options that the unit's configuration adds to the command. */
  options: string[];
  /** When init ended, by the file system's clock. */
  initialisedAt: number;
  /** The outputs that Terragrunt was given for each upstream that it asked about. */
  reads: ReadonlyMap<UnitId, OutputsJson>;
}

/** One plan or apply of one unit. Terragrunt, or Terrace for a plain root, sets the stage; `work` runs the engine. */
export interface Visit {
  unit: Unit;
  command: 'plan' | 'apply';
  /** Options that Terragrunt and hooks should see, such as `-destroy`. */
  options: string[];
  /** The saved plan. */
  planFile: string;
  /** Put in place before init. */
  lockFile?: Buffer | undefined;
  /** Outputs for this unit alone, ahead of those that every unit is given. */
  answers?: ReadonlyMap<UnitId, OutputsJson> | undefined;
  /** Called again when the unit's `errors` block retries. What it returns goes to Terragrunt. */
  work(arrival: Arrival): Promise<ProcessOutcome>;
}

export interface VisitEnd {
  /** `excluded`: the unit's own configuration says not to run it. */
  outcome: 'done' | 'failed' | 'excluded';
  /** What went wrong. Not redacted. */
  error: string;
  /** Where the engine ran, if it did. */
  folder: string | undefined;
  reads: ReadonlyMap<UnitId, OutputsJson>;
}

export const SUCCESS: ProcessOutcome = { exitCode: 0, stdout: '', stderr: '' };

export function refusal(reason: string): ProcessOutcome {
  return { exitCode: 1, stdout: '', stderr: `${reason}\n` };
}
