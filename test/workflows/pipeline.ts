import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect } from 'vitest';
import type { FakeGitHub } from '../support/github/fake.ts';
import type { RunOptions } from '../support/github/runs.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';
import { runWorkflow, type WorkflowSetup } from './act.ts';

/** A repository's runs, one after another, and all that they have published. */
export class Pipeline {
  private readonly github: FakeGitHub;
  private readonly setup: WorkflowSetup;
  private readonly outcomes = [];

  constructor(github: FakeGitHub, setup: WorkflowSetup) {
    this.github = github;
    this.setup = setup;
  }

  /** Runs a workflow, and checks that exactly `jobs` ran, with those results. */
  async run(options: RunOptions, jobs: Record<string, 'success' | 'failure'>, setup: WorkflowSetup = {}) {
    const { github } = this;
    const from = github.requests.length;
    const outcome = await runWorkflow(github, github.runs.start(options), { ...this.setup, ...setup });
    this.outcomes.push(outcome);
    if (process.env.TERRACE_SHOW_LOGS) console.log(outcome.log);
    expect(outcome.jobs, outcome.log).toEqual(jobs);
    expect(outcome.droppedOutputs, 'outputs that hold a secret').toEqual([]);
    // An action may carry on after a refusal, so a missing permission need not fail its job.
    const refused = github.requests
      .slice(from)
      .filter(({ route, status }) => !route || [400, 401, 403].includes(status));
    expect(
      refused.map(({ method, path }) => `${method} ${path}`).filter((it) => !it.includes('/runner/')),
    ).toEqual([]);
    return outcome;
  }

  /** Where each of `secrets` can be read, as it is or in base64, by someone who can read the repository. */
  leaks(secrets: string[]): string[] {
    const { artifacts, caches, writes } = this.github;
    const published = [
      ...this.outcomes.flatMap(({ run, log, summaries }) => [
        [`the log of ${run.name}`, log],
        [`a summary of ${run.name}`, JSON.stringify(summaries)],
      ]),
      ...writes.map(({ method, path, body }) => [`${method} ${path}`, JSON.stringify(body)]),
      ...artifacts.all.map(({ name, blob }) => [`the artifact ${name}`, unpack(blob.bytes, 'unzip', '-p')]),
      ...caches.map(({ key, blob }) => [`the cache ${key}`, unpack(blob.bytes, 'tar', '-xOf')]),
    ];
    return secrets
      .flatMap((secret) => [secret, btoa(secret)])
      .flatMap((form) =>
        published.filter(([, text]) => text.includes(form)).map(([place]) => `${form} in ${place}`),
      );
  }
}

/** The content of an archive's files. */
export function unpack(archive: Buffer, program: string, ...options: string[]): string {
  const folder = temporaryFolder();
  writeFiles(folder, { archive });
  return execFileSync(program, [...options, path.join(folder, 'archive')], {
    encoding: 'latin1',
    maxBuffer: 2 ** 28,
  });
}

export function succeeded(...jobs: string[]): Record<string, 'success'> {
  return Object.fromEntries(jobs.map((job) => [job, 'success']));
}
