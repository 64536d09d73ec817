// What the entries of the pipeline's actions share: their common inputs, the log and the summary.
import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { TerraceError } from '../src/shared/errors.ts';
import { runArtifacts } from '../src/shared/github/artifacts.ts';
import type { GitHub } from '../src/shared/github/client.ts';
import { withToken } from '../src/shared/github/commits.ts';
import type { WorkflowJob } from '../src/shared/github/workflow-job.ts';
import { readWorkflowRun } from '../src/shared/github/workflow-run.ts';
import { Git } from '../src/shared/repo/git.ts';
import { inert, linesOf, unitLabel } from '../src/shared/report/text.ts';
import { abortOnSignals } from '../src/shared/runner/cancellation.ts';
import { childEnvironment } from '../src/shared/runner/process.ts';
import { defaultParallelism, type ProgressEvent, type RunContext } from '../src/shared/runner/run-context.ts';
import { keyLines } from '../src/shared/secrets/age-keys.ts';
import { runnerTemp } from './run-action.ts';

/** Reads the inputs `github-token` and `comment-author`. */
export function workflowJob(): WorkflowJob {
  const run = readWorkflowRun(process.env);
  const access = { token: core.getInput('github-token'), repository: run.repository };
  const apiUrl = process.env.GITHUB_API_URL ?? 'https://api.github.com';
  const warn = (text: string) => core.warning(text);
  let client: Promise<GitHub> | undefined;
  const connect = async () => {
    const { createClient } = await import('../src/shared/github/client.ts');
    return createClient({ ...access, apiUrl, warn });
  };
  return {
    run,
    warn,
    github: () => (client ??= connect()),
    artifacts: runArtifacts(fs.mkdtempSync(path.join(runnerTemp(), 'terrace-')), access),
    author: core.getInput('comment-author') || 'github-actions[bot]',
  };
}

/** The checkout, able to fetch with the input `github-token`. */
export async function openCheckout({ run }: WorkflowJob): Promise<Git> {
  const env = childEnvironment(process.env);
  return withToken(await Git.open(process.cwd(), env), run.serverUrl, core.getInput('github-token'), env);
}

/** Reads the input `parallelism`. From now on a cancellation waits for running tools to save their state. */
export function runContext(git: Git): RunContext {
  const parallelism = countInput('parallelism') ?? defaultParallelism();
  const signal = abortOnSignals();
  return { git, env: process.env, parallelism, signal, isDisposable: true, progress: logProgress };
}

/** Undefined when the input is empty. */
export function countInput(name: string): number | undefined {
  const text = core.getInput(name);
  if (text === '') return undefined;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new TerraceError(`The input \`${name}\` is "${text}". It must be a whole number above 0.`);
}

/** Undefined when the input is empty. */
export function choiceInput<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = core.getInput(name);
  const choice = choices.find((candidate) => candidate === text);
  if (text === '' || choice) return choice;
  throw new TerraceError(`The input \`${name}\` is "${text}". It must be one of: ${choices.join(', ')}.`);
}

export function maxRounds(): number {
  return countInput('max-rounds') ?? 1;
}

/** Age keys from an input, or else from a variable, as age-keygen writes them. */
export function keysInput(name: string, variable: string): string[] {
  return keyLines([core.getInput(name) || (process.env[variable] ?? '')]);
}

/** Prints text from a tool or a user. No line of it can be a workflow command. */
export function log(text: string): void {
  for (const line of linesOf(text)) core.info(inert(line).replace(/^(\s*):(?=:)/, '$1\\u003a'));
}

function logProgress(event: ProgressEvent): void {
  if (event.kind === 'note') log(event.text);
  if (event.kind === 'started') log(`[${unitLabel(event.unit)}] started`);
  if (event.kind === 'output') log(`[${unitLabel(event.unit)}] ${event.line}`);
  if (event.kind === 'finished') log(`[${unitLabel(event.unit)}] ${event.result}`);
}

/** A step's summaries together must stay within SUMMARY_LIMIT, or GitHub drops them all. */
export async function writeSummary(markdown: string): Promise<void> {
  await core.summary.addRaw(markdown).write();
}
