import * as core from '@actions/core';
import { inert, linesOf, unitLabel } from '../src/shared/report/text.ts';
import type { ProgressEvent } from '../src/shared/runner/run-context.ts';

/** Prints text from a tool or a user. No line of it can be a workflow command. */
export function log(text: string): void {
  for (const line of linesOf(text)) core.info(inert(line).replace(/^(\s*):(?=:)/, '$1\\u003a'));
}

export function logProgress(event: ProgressEvent): void {
  if (event.kind === 'note') log(event.text);
  if (event.kind === 'started') log(`[${unitLabel(event.unit)}] started`);
  if (event.kind === 'output') log(`[${unitLabel(event.unit)}] ${event.line}`);
  if (event.kind === 'finished') log(`[${unitLabel(event.unit)}] ${event.result}`);
}

/** A step's summaries together must stay within SUMMARY_LIMIT, or GitHub drops them all. */
export async function writeSummary(markdown: string): Promise<void> {
  await core.summary.addRaw(markdown).write();
}
