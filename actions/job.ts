import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { runArtifacts } from '../src/shared/github/artifacts.ts';
import type { GitHub } from '../src/shared/github/client.ts';
import { withToken } from '../src/shared/github/commits.ts';
import { fetchLargeFiles, fetchSubmodules } from '../src/shared/github/whole-checkout.ts';
import type { WorkflowJob } from '../src/shared/github/workflow-job.ts';
import { readWorkflowRun } from '../src/shared/github/workflow-run.ts';
import { Git } from '../src/shared/repo/git.ts';
import { abortOnSignals } from '../src/shared/runner/cancellation.ts';
import { childEnvironment } from '../src/shared/runner/process.ts';
import { defaultParallelism, type RunContext } from '../src/shared/runner/run-context.ts';
import { countInput } from './inputs.ts';
import { logProgress } from './output.ts';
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

/**
 * Reads the input `parallelism`, and fetches what tools need of the checkout. From then on a cancellation waits for
 * running tools to save their state.
 */
export async function runContext({ run }: WorkflowJob, git: Git): Promise<RunContext> {
  const parallelism = countInput('parallelism') ?? defaultParallelism();
  const withoutToken = await Git.open(git.root, childEnvironment(process.env));
  await fetchSubmodules(withoutToken);
  await fetchLargeFiles(withoutToken, git, run.serverUrl);
  const signal = abortOnSignals();
  return { git, env: process.env, parallelism, signal, isDisposable: true, progress: logProgress };
}
