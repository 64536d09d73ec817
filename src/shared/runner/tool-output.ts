import { stripVTControlCharacters } from 'node:util';
import { TerraceError } from '../errors.ts';
import type { ProcessOutcome } from './process.ts';

/** Something that a tool says about a file. */
export interface Diagnostic {
  severity: 'error' | 'warning';
  message: string;
  /** Relative to the folder that the tool ran in or on. */
  file?: string | undefined;
  line?: number | undefined;
}

/** All that a tool printed, without colours. */
export function printedBy({ stdout, stderr }: ProcessOutcome): string {
  return stripVTControlCharacters(`${stdout.trim()}\n${stderr.trim()}`).trim();
}

export function toolFailure(command: string, outcome: ProcessOutcome): TerraceError {
  const how = outcome.exitCode === null ? 'was interrupted' : `failed with exit code ${outcome.exitCode}`;
  return new TerraceError(`${command} ${how}.\n${printedBy(outcome)}`.trim());
}

/** The JSON document on a tool's stdout. Anything else there means that the tool did not do its work. */
export function parseOutput(command: string, outcome: ProcessOutcome): unknown {
  try {
    return JSON.parse(outcome.stdout);
  } catch {
    if (outcome.exitCode !== 0) throw toolFailure(command, outcome);
    throw new TerraceError(`${command} printed no JSON.\n${printedBy(outcome)}`.trim());
  }
}
